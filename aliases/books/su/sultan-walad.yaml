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
  sources:
    - work: kashf
      at: 2/2025
      for:
        - name
        - author
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
    - work: fihrist
      at: work_1305
      for:
        - name
        - author
  review:
    status: model-labelled
