- id: waladnama-sultan-walad
  name:
    ar: ولد نامه
    en: Waladnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - ابتدا نامه
  review:
    status: model-labelled
