- id: hadaiq-al-sihr
  name:
    ar: حدائق السحر في دقائق الشعر
    en: Hada'iq al-Sihr
  language: fa
  genres:
    - rhetoric
  prominence: 2
  review:
    status: model-labelled
