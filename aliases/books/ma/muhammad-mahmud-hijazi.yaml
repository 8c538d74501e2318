- id: al-tafsir-al-wadih
  name:
    ar: التفسير الواضح
    en: al-Tafsir al-Wadih
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23589
      publisher: دار الجيل الجديد
      place: بيروت
      year: 1413
  review:
    status: model-labelled
