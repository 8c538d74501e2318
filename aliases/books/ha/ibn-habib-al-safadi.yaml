- id: silk-al-ayn
  name:
    ar: سلك العين لإذهاب الغين
    en: Silk al-Ayn li-Idhhab al-Ghayn
    translit: Silk al-ʻayn li-idhhāb al-ghayn
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 2/997
      for:
        - name
        - author
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
  review:
    status: model-labelled
