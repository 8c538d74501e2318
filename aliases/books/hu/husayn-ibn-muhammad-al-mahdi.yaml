- id: al-shura-fi-al-sharia-al-islamiyya
  name:
    ar: الشورى في الشريعة الإسلامية
    en: al-Shura fi al-Shari'a al-Islamiyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 26217
  review:
    status: model-labelled

- id: sayd-al-afkar
  name:
    ar: صيد الأفكار في الأدب والأخلاق والحكم والأمثال
    en: Sayd al-Afkar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8372
  review:
    status: model-labelled
