- id: al-insaf-fi-masail-al-khilaf
  name:
    ar: الإنصاف في مسائل الخلاف
    en: al-Insaf fi Masa'il al-Khilaf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإنصاف
    full-title:
      - الإنصاف في مسائل الخلاف بين النحويين البصريين والكوفيين
  editions:
    - shamela: 7362
  review:
    status: model-labelled

- id: asrar-al-arabiyya
  name:
    ar: أسرار العربية
    en: Asrar al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7502
  review:
    status: model-labelled

- id: nuzhat-al-alibba
  name:
    ar: نزهة الألباء في طبقات الأدباء
    en: Nuzhat al-Alibba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - نزهة الألباء
  editions:
    - shamela: 3583
  review:
    status: model-labelled
