- id: al-sanan-al-abyan
  name:
    ar: السنن الأبين والمورد الأمعن في المحاكمة بين الإمامين في السند المعنعن
    en: al-Sanan al-Abyan
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - السنن الأبين
  editions:
    - shamela: 6011
  ids:
    openiti: 0721IbnRushaydSabti.SunanAbyan
  review:
    status: model-labelled

- id: mil-al-ayba
  name:
    ar: ملء العيبة بما جمع بطول الغيبة
    en: Mil al-Ayba
  genres:
    - geography
    - biography
  prominence: 2
  aliases:
    short-title:
      - ملء العيبة
    popular-name:
      - رحلة ابن رشيد
  editions:
    - shamela: 12532
  ids:
    openiti: 0721IbnRushaydSabti.MalCayba
  review:
    status: model-labelled
