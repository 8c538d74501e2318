- id: hadith-al-himyan
  name:
    ar: حديث الهميان
    en: Hadith al-Himyan
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21478
      publisher: مكتبة العبيكان
  ids:
    openiti: 0353IbnSacidTanukhi.HadithHimyan
  review:
    status: model-labelled
