- id: al-suhub-al-wabila
  name:
    ar: السحب الوابلة على ضرائح الحنابلة
    en: al-Suhub al-Wabila
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - السحب الوابلة
  editions:
    - shamela: 144222
  review:
    status: model-labelled
