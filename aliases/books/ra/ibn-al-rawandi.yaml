- id: qadib-al-dhahab
  name:
    ar: قضيب الذهب
    en: Qadib al-Dhahab
    translit: Qaḍīb al-dhahab
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1450
      for:
        - author
    - work: hadiyya
      at: 1/55
      for:
        - author
      says:
        name: قصب الذهب
    - work: kahhala
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-taj-li-ibn-al-rawandi
  name:
    ar: كتاب التاج لابن الراوندي
    en: Kitab al-Taj li-Ibn al-Rawandi
    translit: Kitāb al-Tāj li-Ibn al-Rāwandī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1403
      for:
        - name
        - author
    - work: hadiyya
      at: 1/55
      for:
        - name
        - author
    - work: kahhala
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled
