- id: hashiyat-ibn-qaid
  name:
    ar: حاشية ابن قائد على منتهى الإرادات
    en: Hashiyat Ibn Qa'id
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 18353
  relations:
    gloss-on:
      - muntaha-al-iradat
  ids:
    openiti: 1097IbnQaid.Hashiya
  review:
    status: model-labelled

- id: risalat-ayy-al-mushaddada
  name:
    ar: رسالة أي المشددة
    en: Risalat Ayy al-Mushaddada
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6990
      editor: عبد الفتاح الحموز
      publisher: دار عمار
  ids:
    openiti: 1097IbnQaid.RisalatAyyMushaddada
  review:
    status: model-labelled

- id: hidayat-al-raghib
  name:
    ar: هداية الراغب لشرح عمدة الطالب
    en: Hidayat al-Raghib
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - هداية الراغب
  editions:
    - shamela: 1241
      publisher: ركائز
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1270
      editor: التركي
  relations:
    commentary-on:
      - umdat-al-talib-al-buhuti
  review:
    status: model-labelled
