- id: sharh-al-manhaj-al-muntakhab
  name:
    ar: شرح المنهج المنتخب إلى قواعد المذهب
    en: Sharh al-Manhaj al-Muntakhab
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18279
  ids:
    openiti: 0995AhmadManjur.SharhManhajMuntakhab
  review:
    status: model-labelled
