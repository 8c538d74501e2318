- id: al-nubugh-al-maghribi
  name:
    ar: النبوغ المغربي في الأدب العربي
    en: al-Nubugh al-Maghribi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 148529
  ids:
    openiti: 1409CabdAllahKannun.NubughMaghribi
  review:
    status: model-labelled
