- id: nuzhat-al-malik-wa-al-mamluk
  name:
    ar: نزهة المالك والمملوك في مختصر سيرة من ولي مصر من الملوك
    en: Nuzhat al-Malik wa-l-Mamluk
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16364
  review:
    status: model-labelled
