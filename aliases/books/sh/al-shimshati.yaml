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
  sources:
    - work: openiti
      at: 0377IbnMuhammadShimshati.AnwarWaMahasinAshcar
      for:
        - author
    - work: shamela
      at: "601"
      for:
        - name
        - author
  review:
    status: model-labelled
