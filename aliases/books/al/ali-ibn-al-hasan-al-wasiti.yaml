- id: khulasat-al-iksir
  name:
    ar: خلاصة الإكسير
    en: Khulasat al-Iksir
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 7/60
      for:
        - name
        - author
  review:
    status: model-labelled
