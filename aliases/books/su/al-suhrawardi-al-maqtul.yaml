- id: hikmat-al-ishraq
  name:
    ar: حكمة الإشراق
    en: Hikmat al-Ishraq
    translit: Ḥikmat al-ishrāq
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Philosophy of Illumination
    english-gloss:
      - The Wisdom of Illumination
      - Oriental Theosophy
  translations:
    - language: fr
      title: Le Livre de la sagesse orientale
    - language: de
      title: Philosophie der Erleuchtung
    - language: tr
      title: İşrak Felsefesi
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

- id: al-talwihat-al-suhrawardi-al-maqtul
  name:
    ar: التلويحات
    en: al-Talwihat
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: al-mashari-wa-al-mutarahat
  name:
    ar: المشارع والمطارحات
    en: al-Mashari wa-al-Mutarahat
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
