- id: al-muntaqa-min-fatawa-al-aimma-al-alam
  name:
    ar: المنتقى من فتاوى الأئمة الأعلام
    en: al-Muntaqa min Fatawa al-A'imma al-A'lam
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 30275
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1442/2021
  review:
    status: model-labelled
