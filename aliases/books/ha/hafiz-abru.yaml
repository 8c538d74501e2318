- id: zubdat-al-tawarikh
  name:
    ar: زبدة التواريخ
    en: Zubdat al-Tawarikh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/951
      for:
        - name
        - author
  review:
    status: model-labelled
