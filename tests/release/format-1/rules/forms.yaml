extends: schools
schools:
  juyo: {remove: yes}
