- id: hashiyat-al-bujayrimi-ala-al-khatib
  name:
    ar: حاشية البجيرمي على الخطيب
    en: Hashiyat al-Bujayrimi ala al-Khatib
    translit: Ḥāshiyat al-Bujayrimī ʻalá al-Khaṭīb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية البجيرمي
      - تحفة الحبيب
    full-title:
      - تحفة الحبيب على شرح الخطيب
  editions:
    - shamela: 21599
      publisher: دار الفكر
      year: 1415/1995
      volumes: 4
  relations:
    gloss-on:
      - al-iqna-al-shirbini
  ids:
    openiti: 1221IbnMuhammadBujayrimiMisri.TuhfatHabib
  sources:
    - work: idah
      at: 1/245
      for:
        - author
    - work: hadiyya
      at: 1/406
      for:
        - author
    - work: kahhala
      at: 4/275
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-bujayrimi-ala-sharh-al-manhaj
  name:
    ar: حاشية البجيرمي على شرح المنهج
    en: Hashiyat al-Bujayrimi ala Sharh al-Manhaj
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    full-title:
      - التجريد لنفع العبيد
  editions:
    - shamela: 21603
      publisher: مطبعة الحلبي
      year: 1369/1950
      volumes: 4
  relations:
    gloss-on:
      - fath-al-wahhab
  ids:
    openiti: 1221IbnMuhammadBujayrimiMisri.TajridLiNafcCabid
  sources:
    - work: idah
      at: 1/228
      for:
        - author
    - work: hadiyya
      at: 1/406
      for:
        - author
    - work: kahhala
      at: 4/275
      for:
        - author
  review:
    status: model-labelled
