- id: al-badi-inda-al-hariri
  name:
    ar: البديع عند الحريري
    en: al-Badi inda al-Hariri
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 8793
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled
