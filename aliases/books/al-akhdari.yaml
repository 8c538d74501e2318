- id: mukhtasar-al-akhdari
  name:
    ar: مختصر الأخضري
    en: Mukhtasar al-Akhdari
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - متن الأخضري في العبادات على مذهب الإمام مالك
    popular-name:
      - متن الأخضري
  editions:
    - shamela: 9548
  review:
    status: model-labelled

- id: al-sullam-al-munawraq
  name:
    ar: السلم المنورق
    en: al-Sullam al-Munawraq
  genres:
    - logic
  prominence: 3
  aliases:
    full-title:
      - السلم المنورق في علم المنطق
    popular-name:
      - السلم المرونق
      - السلم في المنطق
      - متن السلم
  review:
    status: model-labelled

- id: al-jawhar-al-maknun
  name:
    ar: الجوهر المكنون
    en: al-Jawhar al-Maknun
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - الجوهر المكنون في صدف الثلاثة الفنون
  relations:
    versification-of:
      - talkhis-al-miftah
  review:
    status: model-labelled
