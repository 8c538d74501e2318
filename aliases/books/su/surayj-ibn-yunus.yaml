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
  ids:
    openiti: 0235IbnYunusBaghdadi.Qada
  review:
    status: model-labelled
