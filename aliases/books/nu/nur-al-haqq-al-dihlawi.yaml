- id: zubdat-al-tawarikh-nur-al-haqq-al-dihlawi
  name:
    ar: زبدة التواريخ لنور الحق الدهلوي
    en: Zubdat al-Tawarikh li-Nur al-Haqq al-Dihlawi
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
