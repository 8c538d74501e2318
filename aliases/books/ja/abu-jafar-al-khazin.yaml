- id: zij-al-safaih
  name:
    ar: زيج الصفائح
    en: Zij al-Safa'ih
    translit: Zīj al-ṣafāʼiḥ
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/26
      for:
        - name
        - author
    - work: kahhala
      at: 9/239
      for:
        - name
        - author
  review:
    status: model-labelled
