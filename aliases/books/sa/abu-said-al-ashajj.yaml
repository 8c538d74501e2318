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
      publisher: دار المغني
  review:
    status: model-labelled
