- id: hayat-fi-al-idara
  name:
    ar: حياة في الإدارة
    en: Hayat fi al-Idara
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: shaqqat-al-hurriyya
  name:
    ar: شقة الحرية
    en: Shaqqat al-Hurriyya
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - An Apartment Called Freedom
  review:
    status: model-labelled
