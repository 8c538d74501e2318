- id: fiqh-al-lugha-al-thaalibi
  name:
    ar: فقه اللغة وسر العربية
    en: Fiqh al-Lugha wa Sirr al-Arabiyya
  genres:
    - philology
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - فقه اللغة
  editions:
    - shamela: 11235
  review:
    status: model-labelled

- id: yatimat-al-dahr
  name:
    ar: يتيمة الدهر في محاسن أهل العصر
    en: Yatimat al-Dahr
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - يتيمة الدهر
  editions:
    - shamela: 6743
  review:
    status: model-labelled

- id: thimar-al-qulub
  name:
    ar: ثمار القلوب في المضاف والمنسوب
    en: Thimar al-Qulub
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ثمار القلوب
  editions:
    - shamela: 6896
  review:
    status: model-labelled

- id: al-tamthil-wa-al-muhadara
  name:
    ar: التمثيل والمحاضرة
    en: al-Tamthil wa al-Muhadara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5683
  review:
    status: model-labelled
