- id: nizam-al-mawjudat
  name:
    ar: نظام الموجودات
    en: Nizam al-Mawjudat
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 4/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/394
      for:
        - author
    - work: idah
      at: 2/656
      for:
        - name
        - author
  review:
    status: model-labelled
