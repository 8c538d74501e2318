- id: al-daawat-wa-al-adab-wa-al-mawaiz
  name:
    ar: الدعوات والآداب والمواعظ
    en: al-Da'awat wa-l-Adab wa-l-Mawa'iz
    translit: al-Daʻawāt wa-al-ādāb wa-al-mawāʻiẓ
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 2/295
      for:
        - name
        - author
    - work: kahhala
      at: 4/113
      for:
        - name
        - author
  review:
    status: model-labelled
