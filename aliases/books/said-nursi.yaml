- id: rasail-al-nur
  name:
    ar: رسائل النور
    en: Rasa'il al-Nur
  genres:
    - creed
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - Risale-i Nur
      - كليات رسائل النور
      - رسالة النور
    english-gloss:
      - Epistles of Light
  review:
    status: model-labelled

- id: isharat-al-ijaz
  name:
    ar: إشارات الإعجاز في مظان الإيجاز
    en: Isharat al-I'jaz
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - إشارات الإعجاز
    english-title:
      - Signs of Miraculousness
  editions:
    - shamela: 7849
  relations:
    part-of:
      - rasail-al-nur
  review:
    status: model-labelled
