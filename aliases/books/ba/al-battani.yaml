- id: al-zij-al-sabi
  name:
    ar: الزيج الصابئ
    en: al-Zij al-Sabi
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - زيج البتاني
    english-gloss:
      - The Sabian Tables
  editions:
    - shamela: 452
  ids:
    openiti: 0317IbnJabirBattani.Zij
  review:
    status: model-labelled
