- id: al-balagha-al-arabiyya-habannaka
  name:
    ar: "البلاغة العربية: أسسها وعلومها وفنونها"
    en: al-Balagha al-Arabiyya
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - البلاغة العربية
  editions:
    - shamela: 12825
  review:
    status: model-labelled

- id: ajnihat-al-makr
  name:
    ar: أجنحة المكر الثلاثة
    en: Ajnihat al-Makr al-Thalatha
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 22855
  review:
    status: model-labelled
