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

- id: al-matlab-al-asna-fi-imamat-al-ama
  name:
    ar: المطلب الأسنى في إمامة الأعمى
    en: al-Matlab al-Asna fi Imamat al-A'ma
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/137
      for:
        - name
        - author
    - work: kashf
      at: 2/1719
      for:
        - name
        - author
  review:
    status: model-labelled
