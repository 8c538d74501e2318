- id: al-muntaqa-min-fatawa-al-aimma-al-alam
  name:
    ar: المنتقى من فتاوى الأئمة الأعلام
    en: al-Muntaqa min Fatawa al-A'imma al-A'lam
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 30275
  review:
    status: model-labelled
