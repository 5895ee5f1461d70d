extends: skirmish
units:
  elder: {name: Jedi Elder, skill: d12, armor: 3+, resolution: d12}
