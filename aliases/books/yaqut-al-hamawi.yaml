- id: mujam-al-buldan
  name:
    ar: معجم البلدان
    en: Mu'jam al-Buldan
  genres:
    - geography
  prominence: 4
  aliases:
    english-gloss:
      - Dictionary of Countries
  editions:
    - shamela: 23735
  review:
    status: model-labelled

- id: mujam-al-udaba
  name:
    ar: معجم الأدباء
    en: Mu'jam al-Udaba
  genres:
    - biography
    - literature
  prominence: 4
  aliases:
    short-title:
      - إرشاد الأريب
    full-title:
      - إرشاد الأريب إلى معرفة الأديب
    english-gloss:
      - Dictionary of Learned Men
  editions:
    - shamela: 9788
  review:
    status: model-labelled
