- id: hadith-ali-ibn-hujr-an-ismail-ibn-jafar
  name:
    ar: حديث علي بن حجر عن إسماعيل بن جعفر
    en: Hadith Ali ibn Hujr an Isma'il ibn Ja'far
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - حديث علي بن حجر السعدي عن إسماعيل بن جعفر المدني
    popular-name:
      - أحاديث إسماعيل بن جعفر
  editions:
    - shamela: 21544
      editor: عمر بن رفود بن رفيد السفياني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0180IbnJacfarAnsari.HadithIsmacil
  sources:
    - work: openiti
      at: 0180IbnJacfarAnsari.HadithIsmacil
      for:
        - author
    - work: shamela
      at: "21544"
      for:
        - author
  review:
    status: model-labelled
