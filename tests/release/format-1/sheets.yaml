format: 1
name: The First Table
rules: [ours, rules/stunts.yaml, long, forms, toys]
paper: letter
print: [reference, cards, tables, aids, screen, sheets, book]
theme: color
cards: {size: bridge, backs: long-edge, offset: [1.5, -0.5], copies: 1}
color: "#1b6b5a"
logo: crest.png
book:
  title: First Duels
  subtitle: As we played them
  authors: [The First Table]
  paper: a5
  chapters: [chapters/welcome.md]
silence: [dead-end]
