- id: aqdiyat-al-hasan-al-basri
  name:
    ar: أقضية الحسن البصري في كتاب أخبار القضاة لوكيع
    en: Aqdiyat al-Hasan al-Basri
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 565
  relations:
    study-of:
      - akhbar-al-qudat
  review:
    status: model-labelled
