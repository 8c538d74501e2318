- id: fath-dhi-al-jalal-fi-takhrij-ahadith-al-zilal
  name:
    ar: فتح ذي الجلال في تخريج أحاديث الظلال
    en: Fath Dhi al-Jalal fi Takhrij Ahadith al-Zilal
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 30080
  relations:
    study-of:
      - fi-zilal-al-quran
  review:
    status: model-labelled
