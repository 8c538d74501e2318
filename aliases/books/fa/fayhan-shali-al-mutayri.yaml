- id: al-imdad-bi-ahkam-al-hidad
  name:
    ar: الإمداد بأحكام الحداد
    en: al-Imdad bi-Ahkam al-Hidad
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8776
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled
