- id: min-hadith-abi-ali-al-lihyani
  name:
    ar: من حديث أبي علي اللحياني عن شيوخه
    en: Min Hadith Abi Ali al-Lihyani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21672
  review:
    status: model-labelled
