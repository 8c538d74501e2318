- id: al-misbah-li-ma-atama-min-shawahid-al-idah
  name:
    ar: المصباح لما أعتم من شواهد الإيضاح
    en: al-Misbah li-Ma A'tama min Shawahid al-Idah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 774
      editor: محمد بن حمود الدعجاني
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - al-idah-al-adudi
  sources:
    - work: kahhala
      at: 13/342
      for:
        - author
  review:
    status: model-labelled
