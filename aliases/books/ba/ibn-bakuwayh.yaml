- id: juz-ibn-bakuwayh
  name:
    ar: جزء ابن باكويه
    en: Juz Ibn Bakuwayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29752
  ids:
    openiti: 0428IbnCabdAllahShirazi.Juz
  sources:
    - work: shamela
      at: "29752"
      for:
        - name
        - author
  review:
    status: model-labelled
