- id: hadith-abi-al-yaman
  name:
    ar: حديث أبي اليمان
    en: Hadith Abi al-Yaman
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29704
  ids:
    openiti: 0222IbnNaficHimsi.Hadith
  sources:
    - work: shamela
      at: "29704"
      for:
        - name
        - author
  review:
    status: model-labelled
