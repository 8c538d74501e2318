- id: hadith-dhi-al-nun-al-misri
  name:
    ar: حديث ذي النون المصري
    en: Hadith Dhi al-Nun al-Misri
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30738
  ids:
    openiti: 0246DhuNunAbuFayd.Hadith
  sources:
    - work: shamela
      at: "30738"
      for:
        - name
        - author
  review:
    status: model-labelled
