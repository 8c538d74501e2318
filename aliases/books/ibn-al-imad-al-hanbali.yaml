- id: shadharat-al-dhahab
  name:
    ar: شذرات الذهب في أخبار من ذهب
    en: Shadharat al-Dhahab
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    short-title:
      - شذرات الذهب
  editions:
    - shamela: 12398
  review:
    status: model-labelled
