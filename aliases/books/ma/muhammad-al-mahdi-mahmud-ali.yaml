- id: hawla-al-ijaz-al-ilmi-li-al-quran-al-karim
  name:
    ar: حول الإعجاز العلمي للقرآن الكريم في العصر الحديث
    en: Hawla al-I'jaz al-Ilmi li-l-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10180
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1392/1972
  review:
    status: model-labelled
