- id: al-kanz-fi-al-fawz
  name:
    ar: الكنز في الفوز
    en: al-Kanz fi al-Fawz
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/426
      for:
        - name
        - author
    - work: kashf
      at: 2/1519
      for:
        - name
        - author
  review:
    status: model-labelled
