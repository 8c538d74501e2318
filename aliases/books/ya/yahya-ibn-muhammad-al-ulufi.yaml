- id: safwat-al-julasa-min-al-suqa-wa-l-ruasa
  name:
    ar: صفوة الجلساء من السوقة والرؤساء
    en: Safwat al-Julasa min al-Suqa wa-l-Ru'asa
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/226
      for:
        - name
        - author
  review:
    status: model-labelled
