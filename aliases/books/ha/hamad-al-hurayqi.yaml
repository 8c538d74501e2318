- id: al-tawhid-wa-atharuhu-fi-hayat-al-muslim
  name:
    ar: التوحيد وأثره في حياة المسلم
    en: al-Tawhid wa-Atharuhu fi Hayat al-Muslim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17053
      publisher: دار الوطن
      place: الرياض
      year: 1414/1993
  review:
    status: model-labelled
