- id: hadith-abi-said-al-ashajj
  name:
    ar: حديث أبي سعيد الأشج
    en: Hadith Abi Sa'id al-Ashajj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26353
      editor: أبو نجيد إسماعيل بن محمد سيد علي الجزائري
      publisher: دار المغني
  sources:
    - work: shamela
      at: "26353"
      for:
        - author
  review:
    status: model-labelled
