- id: ahadith-musalsala
  name:
    ar: أحاديث مسلسلة
    en: Ahadith Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29786
  sources:
    - work: shamela
      at: "29786"
      for:
        - name
        - author
  review:
    status: model-labelled
