# yaml-language-server: $schema=.schemas/group.json
format: 1
name: Our Table
rules: [our-rules]  # a file in rules/, or bundled rules such as schools; the first is the default
paper: a4           # or letter
print: [reference, cards, sheets, book]  # there are also tables, aids and screen

book:
  title: Our Duels
  subtitle: House rules for lightsaber duels

# theme: black-and-white  # or large-print
# cards: {backs: long-edge}
# color: "#1b7046"
# logo: logo.png
silence: [dead-end]  # kinds of problem that `sheets check` is not to mention
