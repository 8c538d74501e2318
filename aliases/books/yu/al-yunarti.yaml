- id: hadith-abi-nasr-al-yunarti
  name:
    ar: حديث أبي نصر اليونارتي
    en: Hadith Abi Nasr al-Yunarti
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29782
  ids:
    openiti: 0527IbnMuhammadIsbahaniYunarati.Hadith
  sources:
    - work: shamela
      at: "29782"
      for:
        - name
        - author
  review:
    status: model-labelled
