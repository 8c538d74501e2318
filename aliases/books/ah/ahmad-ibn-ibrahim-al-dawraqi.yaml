- id: musnad-sad-ibn-abi-waqqas
  name:
    ar: مسند سعد بن أبي وقاص
    en: Musnad Sa'd ibn Abi Waqqas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13166
  ids:
    openiti: 0246AhmadDawraqi.MusnadSacdIbnAbiWaqqas
  review:
    status: model-labelled
