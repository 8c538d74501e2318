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
  sources:
    - work: shamela
      at: "30543"
      for:
        - name
        - author
  review:
    status: model-labelled
