- id: ahadith-affan-ibn-muslim
  name:
    ar: أحاديث عفان بن مسلم
    en: Ahadith Affan ibn Muslim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30305
  ids:
    openiti: 0219IbnMuslimBasri.Ahadith
  review:
    status: model-labelled
