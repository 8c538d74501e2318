- id: al-nasikh-wa-l-mansukh-abd-al-wahhab-ibn-ata-al-khaffaf
  name:
    ar: الناسخ والمنسوخ لعبد الوهاب بن عطاء الخفاف
    en: al-Nasikh wa-l-Mansukh li-Abd al-Wahhab ibn Ata al-Khaffaf
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-fi-al-fiqh-abd-al-wahhab-ibn-ata-al-khaffaf
  name:
    ar: السنن في الفقه لعبد الوهاب بن عطاء الخفاف
    en: al-Sunan fi al-Fiqh li-Abd al-Wahhab ibn Ata al-Khaffaf
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - author
  review:
    status: model-labelled
