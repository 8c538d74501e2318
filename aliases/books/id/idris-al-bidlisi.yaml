- id: hasht-bihisht
  name:
    ar: هشت بهشت
    en: Hasht Bihisht
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Eight Paradises
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
    - work: fihrist
      at: work_20955
      for:
        - name
        - author
  review:
    status: model-labelled
