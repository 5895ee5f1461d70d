# The least and the most that a starting character may have in each attribute.
species:
  human:
    name: Human
    limits:
      dexterity: 2D/4D
      knowledge: 2D/4D
      mechanical: 2D/4D
      perception: 2D/4D
      strength: 2D/4D
      technical: 2D/4D
  bothan:
    name: Bothan
    limits:
      dexterity: 1D/4D
      knowledge: 2D/4D
      mechanical: 1D/3D
      perception: 3D/5D
      strength: 1D+2/3D+2
      technical: 2D/4D+1
  duros:
    name: Duros
    limits:
      dexterity: 1D/4D
      knowledge: 1D+1/2D+2
      mechanical: 2D/4D+2
      perception: 1D/3D
      strength: 1D/3D
      technical: 1D+2/4D
  mon-calamari:
    name: Mon Calamari
    limits:
      dexterity: 1D/3D+1
      knowledge: 1D/4D
      mechanical: 1D+1/3D+1
      perception: 1D/3D
      strength: 1D/3D
      technical: 1D+1/4D
  rodian:
    name: Rodian
    limits:
      dexterity: 1D+2/4D+2
      knowledge: 1D/3D
      mechanical: 1D/2D+2
      perception: 1D/3D+2
      strength: 1D/4D+1
      technical: 1D/2D+1
  trandoshan:
    name: Trandoshan
    limits:
      dexterity: 1D+1/4D+1
      knowledge: 1D/3D+1
      mechanical: 1D+1/3D
      perception: 2D/3D+2
      strength: 3D/4D+2
      technical: 1D/2D+2
  twilek:
    name: Twi'lek
    limits:
      dexterity: 2D/4D+1
      knowledge: 1D/4D
      mechanical: 1D/3D
      perception: 2D/4D+2
      strength: 1D/3D+2
      technical: 1D/3D
  wookiee:
    name: Wookiee
    limits:
      dexterity: 1D/3D+2
      knowledge: 1D/2D+1
      mechanical: 1D/3D+2
      perception: 1D/2D+1
      strength: 2D+2/6D
      technical: 1D/3D+1
  zabrak:
    name: Zabrak
    limits:
      dexterity: 1D+1/4D
      knowledge: 1D+1/4D
      mechanical: 1D+1/4D
      perception: 1D+1/4D
      strength: 1D+1/4D
      technical: 1D+1/4D
