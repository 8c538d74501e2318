- id: al-tarif-bi-nabi-al-rahma
  name:
    ar: التعريف بنبي الرحمة
    en: al-Ta'rif bi-Nabi al-Rahma
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 36367
  review:
    status: model-labelled
