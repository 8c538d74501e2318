- id: buf-i-kur
  name:
    ar: بوف كور
    en: Buf-i Kur
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - البومة العمياء
    english-title:
      - The Blind Owl
  review:
    status: model-labelled
