- id: hadith-abbas-al-tarqufi
  name:
    ar: حديث عباس الترقفي
    en: Hadith Abbas al-Tarqufi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30432
  ids:
    openiti: 0267IbnCabdAllahTarqufi.Hadith
  review:
    status: model-labelled
