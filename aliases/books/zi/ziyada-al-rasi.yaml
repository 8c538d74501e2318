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
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled
