- id: fayruzaj-al-sabah
  name:
    ar: فيروزج الصباح
    en: Fayruzaj al-Sabah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/566
      for:
        - name
        - author
    - work: idah
      at: 2/213
      for:
        - name
        - author
  review:
    status: model-labelled
