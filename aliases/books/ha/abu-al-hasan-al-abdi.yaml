- id: juz-al-abdi
  name:
    ar: جزء العبدي
    en: Juz al-Abdi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30731
  ids:
    openiti: 0599IbnHasanCabdi.Juz
  sources:
    - work: shamela
      at: "30731"
      for:
        - name
        - author
  review:
    status: model-labelled
