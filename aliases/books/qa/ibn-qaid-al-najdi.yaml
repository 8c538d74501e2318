- id: hashiyat-ibn-qaid
  name:
    ar: حاشية ابن قائد على منتهى الإرادات
    en: Hashiyat Ibn Qa'id
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 18353
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      year: 1419/1999
      volumes: 5
  relations:
    gloss-on:
      - muntaha-al-iradat
  ids:
    openiti: 1097IbnQaid.Hashiya
  sources:
    - work: kahhala
      at: 6/249
      for:
        - author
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
      year: 1406/1986
  ids:
    openiti: 1097IbnQaid.RisalatAyyMushaddada
  sources:
    - work: openiti
      at: 1097IbnQaid.RisalatAyyMushaddada
      for:
        - author
    - work: shamela
      at: "6990"
      for:
        - name
        - author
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
      editor: أنس بن عادل اليتامي وعبد العزيز بن عدنان العيدان
      publisher: دار ركائز
      place: الكويت
      year: 1442/2021
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1270
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1428/2007
      volumes: 3
  relations:
    commentary-on:
      - umdat-al-talib-al-buhuti
  sources:
    - work: kahhala
      at: 6/249
      for:
        - name
        - author
  review:
    status: model-labelled
