- id: hadith-abi-al-qasim-afiya
  name:
    ar: حديث أبي القاسم عافية وغيره
    en: Hadith Abi al-Qasim Afiya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11433
  ids:
    openiti: 0385IbnMuhandis.HadithAbiQasimCafiya
  sources:
    - work: openiti
      at: 0385IbnMuhandis.HadithAbiQasimCafiya
      for:
        - author
    - work: shamela
      at: "11433"
      for:
        - name
        - author
  review:
    status: model-labelled
