- id: tarikh-i-guzida
  name:
    ar: تاريخ كزيده
    en: Tarikh-i Guzida
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Select History
  review:
    status: model-labelled

- id: nuzhat-al-qulub
  name:
    ar: نزهة القلوب
    en: Nuzhat al-Qulub
  language: fa
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
