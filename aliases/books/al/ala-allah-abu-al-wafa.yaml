- id: al-qawl-al-sadid-fi-ilm-al-tajwid
  name:
    ar: القول السديد في علم التجويد
    en: al-Qawl al-Sadid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38025
      publisher: دار الوفاء
      place: المنصورة
      year: 1424/2003
  review:
    status: model-labelled
