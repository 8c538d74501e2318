- id: mashyakhat-abi-tahir-ibn-abi-al-saqr
  name:
    ar: مشيخة أبي طاهر ابن أبي الصقر
    en: Mashyakhat Abi Tahir Ibn Abi al-Saqr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5725
  ids:
    openiti: 0476IbnAbiSaqrAnbari.Mashyakha
  review:
    status: model-labelled
