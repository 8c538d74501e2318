- id: hashiyat-al-bujayrimi-ala-al-khatib
  name:
    ar: حاشية البجيرمي على الخطيب
    en: Hashiyat al-Bujayrimi ala al-Khatib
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
  relations:
    gloss-on:
      - al-iqna-al-shirbini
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
  relations:
    gloss-on:
      - fath-al-wahhab
  review:
    status: model-labelled
