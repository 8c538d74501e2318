- id: al-shuyuiyya-fi-al-mizan
  name:
    ar: الشيوعية في الميزان
    en: al-Shuyu'iyya fi al-Mizan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10412
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled
