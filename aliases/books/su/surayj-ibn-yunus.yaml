- id: al-qada-surayj-ibn-yunus
  name:
    ar: القضاء
    en: al-Qada
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8219
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0235IbnYunusBaghdadi.Qada
  sources:
    - work: shamela
      at: "8219"
      for:
        - name
        - author
  review:
    status: model-labelled
