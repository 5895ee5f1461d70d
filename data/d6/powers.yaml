# Each power, with the Force skills that it needs. Of these, the engine plays Lightsaber Combat and telekinesis.
powers:
  absorb-dissipate-energy: {name: absorb/dissipate energy, needs: [control]}
  accelerate-healing: {name: accelerate healing, needs: [control]}
  concentration: {name: concentration, needs: [control]}
  contort-escape: {name: contort/escape, needs: [control]}
  control-disease: {name: control disease, needs: [control]}
  control-pain: {name: control pain, needs: [control]}
  detoxify-poison: {name: detoxify poison, needs: [control]}
  emptiness: {name: emptiness, needs: [control]}
  enhance-attribute: {name: enhance attribute, needs: [control]}
  force-of-will: {name: Force of will, needs: [control]}
  hibernation-trance: {name: hibernation trance, needs: [control]}
  instinctive-astrogation-control: {name: instinctive astrogation control, needs: [control]}
  rage: {name: rage, needs: [control]}
  reduce-injury: {name: reduce injury, needs: [control]}
  remain-conscious: {name: remain conscious, needs: [control]}
  remove-fatigue: {name: remove fatigue, needs: [control]}
  resist-stun: {name: resist stun, needs: [control]}
  short-term-memory-enhancement: {name: short-term memory enhancement, needs: [control]}
  beast-languages: {name: beast languages, needs: [sense]}
  combat-sense: {name: combat sense, needs: [sense]}
  danger-sense: {name: danger sense, needs: [sense]}
  instinctive-astrogation: {name: instinctive astrogation, needs: [sense]}
  life-detection: {name: life detection, needs: [sense]}
  life-sense: {name: life sense, needs: [sense]}
  life-web: {name: life web, needs: [sense]}
  magnify-senses: {name: magnify senses, needs: [sense]}
  postcognition: {name: postcognition, needs: [sense]}
  predict-natural-disaster: {name: predict natural disaster, needs: [sense]}
  receptive-telepathy: {name: receptive telepathy, needs: [sense]}
  sense-force: {name: sense Force, needs: [sense]}
  sense-force-potential: {name: sense Force potential, needs: [sense]}
  sense-path: {name: sense path, needs: [sense]}
  shift-sense: {name: shift sense, needs: [sense]}
  translation: {name: translation, needs: [sense]}
  weather-sense: {name: weather sense, needs: [sense]}
  injure-kill: {name: injure/kill, needs: [alter]}
  telekinesis: {name: telekinesis, needs: [alter]}
  farseeing: {name: farseeing, needs: [control, sense]}
  life-bond: {name: life bond, needs: [control, sense]}
  lightsaber-combat: {name: lightsaber combat, needs: [control, sense]}
  projective-telepathy: {name: projective telepathy, needs: [control, sense]}
  accelerate-anothers-healing: {name: accelerate another’s healing, needs: [control, alter]}
  control-anothers-disease: {name: control another’s disease, needs: [control, alter]}
  control-anothers-pain: {name: control another’s pain, needs: [control, alter]}
  control-breathing: {name: control breathing, needs: [control, alter]}
  detoxify-poison-in-another: {name: detoxify poison in another, needs: [control, alter]}
  feed-on-dark-side: {name: feed on dark side, needs: [control, alter]}
  force-lightning: {name: Force lightning, needs: [control, alter]}
  inflict-pain: {name: inflict pain, needs: [control, alter]}
  place-another-in-hibernation-trance: {name: place another in hibernation trance, needs: [control, alter]}
  remove-anothers-fatigue: {name: remove another’s fatigue, needs: [control, alter]}
  return-another-to-consciousness: {name: return another to consciousness, needs: [control, alter]}
  transfer-force: {name: transfer Force, needs: [control, alter]}
  dim-others-senses: {name: dim other’s senses, needs: [sense, alter]}
  force-wind: {name: Force wind, needs: [sense, alter]}
  lesser-force-shield: {name: lesser Force shield, needs: [sense, alter]}
  affect-mind: {name: affect mind, needs: [control, sense, alter]}
  battle-meditation: {name: battle meditation, needs: [control, sense, alter]}
  control-mind: {name: control mind, needs: [control, sense, alter]}
  create-force-storms: {name: create Force storms, needs: [control, sense, alter]}
  doppelganger: {name: doppelganger, needs: [control, sense, alter]}
  drain-life-essence: {name: drain life essence, needs: [control, sense, alter]}
  enhanced-coordination: {name: enhanced coordination, needs: [control, sense, alter]}
  force-harmony: {name: Force harmony, needs: [control, sense, alter]}
  projected-fighting: {name: projected fighting, needs: [control, sense, alter]}
  telekinetic-kill: {name: telekinetic kill, needs: [control, sense, alter]}
  transfer-life: {name: transfer life, needs: [control, sense, alter]}
