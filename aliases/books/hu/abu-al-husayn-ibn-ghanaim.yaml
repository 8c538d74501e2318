- id: al-awwal-min-fawaid-abi-al-husayn-ibn-ghanaim
  name:
    ar: الأول من فوائد أبي الحسين بن غنائم
    en: al-Awwal min Fawa'id Abi al-Husayn ibn Ghana'im
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29922
  ids:
    openiti: 0470CaliIbnGhanaim.Fawaid
  sources:
    - work: shamela
      at: "29922"
      for:
        - author
  review:
    status: model-labelled
