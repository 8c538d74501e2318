- id: lataif-al-zurafa-li-ibn-al-attar-al-dunaysiri
  name:
    ar: لطائف الظرفاء لابن العطار الدنيسري
    en: Lata'if al-Zurafa li-Ibn al-Attar al-Dunaysiri
    translit: Laṭāʼif al-ẓurafāʼ li-Ibn al-ʻAṭṭār al-Dunaysirī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1553
      for:
        - name
        - author
    - work: hadiyya
      at: 1/116
      for:
        - name
        - author
    - work: kahhala
      at: 2/130
      for:
        - name
        - author
  review:
    status: model-labelled
