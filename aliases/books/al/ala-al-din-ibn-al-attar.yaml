- id: tuhfat-al-talibin-ibn-al-attar
  name:
    ar: تحفة الطالبين في ترجمة الإمام محيي الدين
    en: Tuhfat al-Talibin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 321
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: الدار الأثرية
      place: عمّان
      year: 1428/2007
  ids:
    openiti: 0724IbnCattar.TuhfatTalibin
  sources:
    - work: kahhala
      at: 7/5
      for:
        - author
  review:
    status: model-labelled

- id: al-itiqad-al-khalis
  name:
    ar: الاعتقاد الخالص من الشك والانتقاد
    en: al-I'tiqad al-Khalis
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14088
      editor: سعد بن هليل الزويهري
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1432/2011
  sources:
    - work: idah
      at: 2/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-udda-fi-sharh-al-umda
  name:
    ar: العدة في شرح العمدة في أحاديث الأحكام
    en: al-Udda fi Sharh al-Umda
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 14224
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1427/2006
      volumes: 3
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0724IbnCattar.CuddaFiSharhCumda
  sources:
    - work: kahhala
      at: 7/5
      for:
        - author
  review:
    status: model-labelled

- id: majlis-min-hadith-ibn-al-attar
  name:
    ar: مجلس من حديث ابن العطار
    en: Majlis min Hadith Ibn al-Attar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27101
      editor: جمال عزون
      publisher: دار التوحيد
      year: 1429/2008
  sources:
    - work: shamela
      at: "27101"
      for:
        - author
  review:
    status: model-labelled
