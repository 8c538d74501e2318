- id: juz-abi-al-jahm
  name:
    ar: جزء أبي الجهم
    en: Juz Abi al-Jahm
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - جزء أبي الجهم العلاء بن موسى الباهلي
  editions:
    - shamela: 9088
      publisher: مكتبة الرشد
  ids:
    openiti: 0228AbuJahmBahili.Juz
  review:
    status: model-labelled
