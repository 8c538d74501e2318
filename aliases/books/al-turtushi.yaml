- id: siraj-al-muluk
  name:
    ar: سراج الملوك
    en: Siraj al-Muluk
  genres:
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Lamp of Kings
  editions:
    - shamela: 1585
  review:
    status: model-labelled

- id: al-hawadith-wa-al-bida
  name:
    ar: الحوادث والبدع
    en: al-Hawadith wa al-Bida
  genres:
    - fiqh-topics
    - creed
  prominence: 2
  editions:
    - shamela: 8590
  review:
    status: model-labelled
