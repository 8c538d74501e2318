- id: tuhfat-al-talibin-ibn-al-attar
  name:
    ar: تحفة الطالبين في ترجمة الإمام محيي الدين
    en: Tuhfat al-Talibin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 321
      publisher: الدار الأثرية
  ids:
    openiti: 0724IbnCattar.TuhfatTalibin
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
  relations:
    commentary-on:
      - umdat-al-ahkam
  ids:
    openiti: 0724IbnCattar.CuddaFiSharhCumda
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
  review:
    status: model-labelled
