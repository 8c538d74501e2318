- id: al-hibar-al-haririyya
  name:
    ar: الحبر الحريرية في شرح الملحة الحريرية
    en: al-Hibar al-Haririyya fi Sharh al-Mulha al-Haririyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: kahhala
      at: 12/241
      for:
        - author
    - work: hadiyya
      at: 2/441
      for:
        - author
  review:
    status: model-labelled
