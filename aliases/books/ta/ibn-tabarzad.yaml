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
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      year: 1421/2001
  ids:
    openiti: 0607IbnTabarzad.Ahadith
  sources:
    - work: shamela
      at: "9354"
      for:
        - author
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
  sources:
    - work: shamela
      at: "30037"
      for:
        - name
        - author
  review:
    status: model-labelled
