- id: hadith-abi-al-qasim-al-halabi
  name:
    ar: حديث أبي القاسم الحلبي
    en: Hadith Abi al-Qasim al-Halabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29725
  ids:
    openiti: 0370IbnQasimKhayyat.Hadith
  sources:
    - work: shamela
      at: "29725"
      for:
        - name
        - author
  review:
    status: model-labelled
