- id: nuzum-hukm-al-umawiyyin-wa-rusumuhum-fi-al-andalus
  name:
    ar: نظم حكم الأمويين ورسومهم في الأندلس
    en: Nuzum Hukm al-Umawiyyin wa-Rusumuhum fi al-Andalus
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7331
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2003
  review:
    status: model-labelled
