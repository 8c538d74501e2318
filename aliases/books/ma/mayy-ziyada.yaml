- id: zulumat-wa-ashia
  name:
    ar: ظلمات وأشعة
    en: Zulumat wa-Ashi'a
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: sawanih-fatat
  name:
    ar: سوانح فتاة
    en: Sawanih Fatat
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
