- id: muntakhab-al-tawarikh
  name:
    ar: منتخب التواريخ
    en: Muntakhab al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/599
      for:
        - name
        - author
    - work: fihrist
      at: work_20256
      for:
        - name
        - author
  review:
    status: model-labelled
