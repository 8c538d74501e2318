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
  relations:
    gloss-on:
      - al-iqna-al-shirbini
  ids:
    openiti: 1221IbnMuhammadBujayrimiMisri.TuhfatHabib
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
  relations:
    gloss-on:
      - fath-al-wahhab
  ids:
    openiti: 1221IbnMuhammadBujayrimiMisri.TajridLiNafcCabid
  review:
    status: model-labelled
