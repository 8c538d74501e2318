- id: qamus-al-atibba-wa-namus-al-alibba
  name:
    ar: قاموس الأطباء وناموس الألباء
    en: Qamus al-Atibba wa-Namus al-Alibba
    translit: Qāmūs al-aṭibbāʼ wa-nāmūs al-alibbāʼ
  genres:
    - medicine
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 2/1306
      for:
        - author
      says:
        name: قاموس الأطباء
    - work: hadiyya
      at: 2/424
      for:
        - name
        - author
    - work: kahhala
      at: 12/213
      for:
        - name
        - author
    - work: tdv
      at: kusuni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayhan-al-albab-wa-rayan-al-shabab
  name:
    ar: ريحان الألباب وريعان الشباب في مراتب الآداب
    en: Rayhan al-Albab wa-Ray'an al-Shabab fi Maratib al-Adab
    translit: Rayḥān al-albāb wa-rayʻān al-shabāb fī marātib al-ādāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kahhala
      at: 12/213
      for:
        - name
        - author
    - work: tdv
      at: kusuni
      for:
        - name
        - author
  review:
    status: model-labelled
