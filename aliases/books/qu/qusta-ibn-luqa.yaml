- id: al-farq-bayn-al-ruh-wa-al-nafs
  name:
    ar: الفرق بين الروح والنفس
    en: al-Farq bayn al-Ruh wa-l-Nafs
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - On the Difference between the Spirit and the Soul
      - De Differentia Spiritus et Animae
  sources:
    - work: ibn-al-nadim
      at: "353"
      for:
        - author
  review:
    status: model-labelled
