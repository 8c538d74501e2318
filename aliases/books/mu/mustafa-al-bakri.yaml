- id: wird-al-sahar
  name:
    ar: ورد السحر
    en: Wird al-Sahar
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - author
  review:
    status: model-labelled
