- id: radd-shubuhat-hawla-ismat-al-nabi
  name:
    ar: رد شبهات حول عصمة النبي
    en: Radd Shubuhat hawla Ismat al-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1824
  review:
    status: model-labelled

- id: adalat-al-sahaba-wa-daf-al-shubuhat
  name:
    ar: عدالة الصحابة ودفع الشبهات
    en: Adalat al-Sahaba wa-Daf al-Shubuhat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1833
  review:
    status: model-labelled

- id: uqubata-al-zani-wa-al-murtadd
  name:
    ar: عقوبتا الزاني والمرتد ودفع الشبهات
    en: Uqubata al-Zani wa-l-Murtadd
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1837
  review:
    status: model-labelled

- id: kitabat-ada-al-islam-wa-munaqashatuha
  name:
    ar: كتابات أعداء الإسلام ومناقشتها
    en: Kitabat A'da al-Islam wa-Munaqashatuha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1820
      year: 1422/2002
  review:
    status: model-labelled
