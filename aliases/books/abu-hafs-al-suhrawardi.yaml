- id: awarif-al-maarif
  name:
    ar: عوارف المعارف
    en: Awarif al-Ma'arif
  genres:
    - sufism
  prominence: 4
  review:
    status: model-labelled
