- id: badr-al-falah-fi-adhkar-al-masa-wa-l-sabah
  name:
    ar: بدر الفلاح في أذكار المساء والصباح
    en: Badr al-Falah fi Adhkar al-Masa wa-l-Sabah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/223
      for:
        - name
        - author
    - work: hadiyya
      at: 2/428
      for:
        - name
        - author
  review:
    status: model-labelled
