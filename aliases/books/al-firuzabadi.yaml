- id: al-qamus-al-muhit
  name:
    ar: القاموس المحيط
    en: al-Qamus al-Muhit
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - القاموس
  editions:
    - shamela: 7283
  review:
    status: model-labelled

- id: basair-dhawi-al-tamyiz
  name:
    ar: بصائر ذوي التمييز في لطائف الكتاب العزيز
    en: Basa'ir Dhawi al-Tamyiz
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - بصائر ذوي التمييز
  editions:
    - shamela: 9856
  review:
    status: model-labelled

- id: tanwir-al-miqbas
  name:
    ar: تنوير المقباس من تفسير ابن عباس
    en: Tanwir al-Miqbas
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تنوير المقباس
    popular-name:
      - تفسير ابن عباس
  editions:
    - shamela: 12877
  note: Ascribed to Ibn Abbas and printed as al-Firuzabadi's compilation; both attributions are disputed.
  review:
    status: model-labelled
