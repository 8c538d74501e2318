- id: taj-al-tawarikh
  name:
    ar: تاج التواريخ
    en: Taj al-Tawarikh
  language: ota
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Crown of Histories
  sources:
    - work: kashf
      at: 1/269
      for:
        - name
        - author
    - work: hadiyya
      at: 2/264
      for:
        - name
        - author
    - work: kahhala
      at: 9/186
      for:
        - name
        - author
    - work: fihrist
      at: work_9470
      for:
        - name
        - author
  review:
    status: model-labelled
