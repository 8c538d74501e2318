- id: khulasat-al-mawaiz
  name:
    ar: خلاصة المواعظ
    en: Khulasat al-Mawa'iz
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/280
      for:
        - name
        - author
  review:
    status: model-labelled
