- id: al-tanbih-wa-al-radd
  name:
    ar: التنبيه والرد على أهل الأهواء والبدع
    en: al-Tanbih wa-l-Radd
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - التنبيه والرد
  editions:
    - shamela: 6537
  disagreements:
    - about: transliteration
      reason: "The name is right: wa al-Radd spells والرد."
  review:
    status: model-labelled
