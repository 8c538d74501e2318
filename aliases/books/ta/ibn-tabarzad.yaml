- id: ahadith-an-tisat-ashar-min-ashab-ibn-tabarzad
  name:
    ar: أحاديث عن تسعة عشر من أصحاب ابن طبرزد
    en: Ahadith an Tis'at Ashar min Ashab Ibn Tabarzad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9354
      publisher: مكتبة العبيكان
  ids:
    openiti: 0607IbnTabarzad.Ahadith
  review:
    status: model-labelled

- id: juz-ibn-tabarzad
  name:
    ar: جزء ابن طبرزد
    en: Juz Ibn Tabarzad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30037
  ids:
    openiti: 0607IbnTabarzad.Juz
  review:
    status: model-labelled
