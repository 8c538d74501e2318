- id: al-durr-al-mukhtar
  name:
    ar: الدر المختار شرح تنوير الأبصار
    en: al-Durr al-Mukhtar
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدر المختار
    english-gloss:
      - The Chosen Pearl
  editions:
    - shamela: 14250
  relations:
    commentary-on:
      - tanwir-al-absar
  review:
    status: model-labelled
