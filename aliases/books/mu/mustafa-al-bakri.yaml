- id: wird-al-sahar
  name:
    ar: ورد السحر
    en: Wird al-Sahar
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
