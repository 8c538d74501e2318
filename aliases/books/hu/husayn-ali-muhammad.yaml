- id: al-tahrir-al-adabi
  name:
    ar: التحرير الأدبي
    en: al-Tahrir al-Adabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 7585
  review:
    status: model-labelled
