- id: al-durra-fi-al-hajj-wa-al-umra
  name:
    ar: الدرة في الحج والعمرة
    en: al-Durra fi al-Hajj wa-l-Umra
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30133
  review:
    status: model-labelled
