- id: al-anwar-wa-mahasin-al-ashar
  name:
    ar: الأنوار ومحاسن الأشعار
    en: al-Anwar wa-Mahasin al-Ash'ar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 601
  ids:
    openiti: 0377IbnMuhammadShimshati.AnwarWaMahasinAshcar
  review:
    status: model-labelled
