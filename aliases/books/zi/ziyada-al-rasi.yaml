- id: al-bahth-al-sarih
  name:
    ar: البحث الصريح في أيما هو الدين الصحيح
    en: al-Bahth al-Sarih
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7565
      editor: سعود بن عبد العزيز الخلف
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  review:
    status: model-labelled
