- id: min-fawaid-abi-al-qasim-ibn-aliyyak
  name:
    ar: من فوائد أبي القاسم ابن عليك
    en: Min Fawa'id Abi al-Qasim Ibn Aliyyak
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21678
  ids:
    openiti: 0468IbnCabdRahmanNaysaburi.Fawaid
  sources:
    - work: shamela
      at: "21678"
      for:
        - name
        - author
  review:
    status: model-labelled
