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
      editor: محمد الشيخ محمد الأمين
      publisher: دار عبد الله الشنقيطي
      volumes: 2
  relations:
    commentary-on:
      - al-manhaj-al-muntakhab
  ids:
    openiti: 0995AhmadManjur.SharhManhajMuntakhab
  sources:
    - work: kahhala
      at: 2/10
      for:
        - author
      says:
        name: شرح المنهج المنتخب على قواعد المذهب
  review:
    status: model-labelled
