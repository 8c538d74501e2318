- id: muntakhabat-al-tawarikh-li-dimashq
  name:
    ar: منتخبات التواريخ لدمشق
    en: Muntakhabat al-Tawarikh li-Dimashq
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 9/36
      for:
        - name
        - author
  review:
    status: model-labelled
