- id: al-wafayat-li-ibn-rafi
  name:
    ar: الوفيات
    en: al-Wafayat
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - الوفيات لابن رافع
  editions:
    - shamela: 6724
      publisher: مؤسسة الرسالة
  relations:
    continuation-of:
      - tarikh-al-birzali
  ids:
    openiti: 0774IbnRaficSallami.Wafayat
  review:
    status: model-labelled
