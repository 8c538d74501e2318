- id: masmuat-abi-muhammad-rizq-allah-al-tamimi
  name:
    ar: مسموعات أبي محمد رزق الله التميمي
    en: Masmu'at Abi Muhammad Rizq Allah al-Tamimi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29773
  ids:
    openiti: 0488IbnWahhabHanbali.Masmucat
  sources:
    - work: openiti
      at: 0488IbnWahhabHanbali.Masmucat
      for:
        - author
    - work: shamela
      at: "29773"
      for:
        - name
        - author
  review:
    status: model-labelled
