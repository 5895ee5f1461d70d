extends: advantage
switches: {advantage-cap: 20}
