- id: al-wafayat-li-ibn-rafi
  name:
    ar: الوفيات لابن رافع
    en: al-Wafayat li-Ibn Rafi
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الوفيات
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

- id: mashyakhat-al-bayani
  name:
    ar: مشيخة البياني
    en: Mashyakhat al-Bayani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9620
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0774IbnRaficSallami.MashyakhatBayani
  review:
    status: model-labelled
