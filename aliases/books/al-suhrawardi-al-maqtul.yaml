- id: hikmat-al-ishraq
  name:
    ar: حكمة الإشراق
    en: Hikmat al-Ishraq
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Philosophy of Illumination
  review:
    status: model-labelled

- id: hayakil-al-nur
  name:
    ar: هياكل النور
    en: Hayakil al-Nur
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Shape of Light
    english-gloss:
      - The Temples of Light
  review:
    status: model-labelled
