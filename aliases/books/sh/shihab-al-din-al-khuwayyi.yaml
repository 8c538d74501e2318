- id: nazm-ulum-al-hadith
  name:
    ar: نظم علوم الحديث
    en: Nazm Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    popular-name:
      - أقصى الأمل والسول في علم حديث الرسول
  editions:
    - shamela: 32181
  relations:
    versification-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0693ShihabDinKhuyi.AqsaAmal
  review:
    status: model-labelled
