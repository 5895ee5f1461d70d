# yaml-language-server: $schema=.schemas/group.json
# A made-up group, to show what a real one can do. `sheets init FOLDER --sample` copies it.
format: 1
name: The Thursday Table
rules: [thursday, schools]
print: [reference, cards, aids, sheets, book]
color: "#1b6b5a"
logo: pictures/logo.png
book:
  title: Duels of the Ember Reach
  subtitle: How we fight with lightsabers on Thursdays
silence: [dead-end]
