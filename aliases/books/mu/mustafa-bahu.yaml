- id: al-almaniyya-al-mafhum-wa-al-mazahir-wa-al-asbab
  name:
    ar: العلمانية المفهوم والمظاهر والأسباب
    en: al-Almaniyya al-Mafhum wa-l-Mazahir wa-l-Asbab
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96931
      publisher: جريدة السبيل
      year: 1432/2011
  review:
    status: model-labelled

- id: al-almaniyya-wa-al-madhhab-al-maliki
  name:
    ar: العلمانية والمذهب المالكي
    en: al-Almaniyya wa-l-Madhhab al-Maliki
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96924
      publisher: جريدة السبيل
      year: 1433/2012
  review:
    status: model-labelled

- id: al-almaniyyun-al-arab-wa-mawqifuhum-min-al-islam
  name:
    ar: العلمانيون العرب وموقفهم من الإسلام
    en: al-Almaniyyun al-Arab wa-Mawqifuhum min al-Islam
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96927
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1433/2012
  review:
    status: model-labelled

- id: hukm-al-ghina-fi-madhhab-al-malikiyya
  name:
    ar: حكم الغناء في مذهب المالكية
    en: Hukm al-Ghina fi Madhhab al-Malikiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96939
      publisher: جريدة السبيل
      year: 1428/2007
  review:
    status: model-labelled

- id: ulama-al-maghrib-wa-muqawamatuhum-li-al-bida
  name:
    ar: علماء المغرب ومقاومتهم للبدع والتصوف والقبورية والمواسم
    en: Ulama al-Maghrib wa-Muqawamatuhum li-l-Bida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96922
      publisher: جريدة السبيل
      year: 1428/2007
  review:
    status: model-labelled
