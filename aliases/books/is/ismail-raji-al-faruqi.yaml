- id: aslamat-al-marifa
  name:
    ar: أسلمة المعرفة
    en: Aslamat al-Ma'rifa
  language: en
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Islamization of Knowledge
  review:
    status: model-labelled
