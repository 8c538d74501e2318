- id: nafais-al-tarif-fi-mabahith-al-tasrif
  name:
    ar: نفائس التعريف في مباحث التصريف
    en: Nafa'is al-Ta'rif fi Mabahith al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/123
      for:
        - name
        - author
    - work: hadiyya
      at: 1/833
      for:
        - name
        - author
  review:
    status: model-labelled
