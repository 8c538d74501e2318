- id: fawaid-ibn-duhaym
  name:
    ar: فوائد ابن دحيم
    en: Fawa'id Ibn Duhaym
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30543
  review:
    status: model-labelled
