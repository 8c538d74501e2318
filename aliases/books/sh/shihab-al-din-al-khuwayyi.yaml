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
      editor: نواف عباس حبيب المناور
  relations:
    versification-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0693ShihabDinKhuyi.AqsaAmal
  sources:
    - work: kashf
      at: 2/1162
      for:
        - author
    - work: kahhala
      at: 8/258
      for:
        - name
        - author
  review:
    status: model-labelled
