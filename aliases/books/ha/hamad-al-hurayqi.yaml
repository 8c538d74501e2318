- id: al-tawhid-wa-atharuhu-fi-hayat-al-muslim
  name:
    ar: التوحيد وأثره في حياة المسلم
    en: al-Tawhid wa-Atharuhu fi Hayat al-Muslim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17053
  review:
    status: model-labelled
