- id: musnad-abis-al-ghifari
  name:
    ar: مسند عابس الغفاري
    en: Musnad Abis al-Ghifari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26449
  ids:
    openiti: 0276IbnHazimGhifari.MusnadGhifari
  review:
    status: model-labelled
