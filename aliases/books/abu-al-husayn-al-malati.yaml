- id: al-tanbih-wa-al-radd
  name:
    ar: التنبيه والرد على أهل الأهواء والبدع
    en: al-Tanbih wa al-Radd
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - التنبيه والرد
  editions:
    - shamela: 6537
  review:
    status: model-labelled
