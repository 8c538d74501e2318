- id: al-inkishafi-abd-allah-ibn-ali-ibn-nasir
  name:
    ar: الانكشاف
    en: al-Inkishafi
  language: sw
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
