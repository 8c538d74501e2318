- id: tahbir-al-wurayqat-bi-sharh-al-thulathiyyat
  name:
    ar: تحبير الوريقات بشرح الثلاثيات
    en: Tahbir al-Wurayqat bi-Sharh al-Thulathiyyat
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 36582
  review:
    status: model-labelled
