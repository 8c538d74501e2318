- id: kashf-al-mushkil-fi-al-nahw
  name:
    ar: كشف المشكل في النحو
    en: Kashf al-Mushkil fi al-Nahw
    translit: Kashf al-mushkil fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1495
      for:
        - name
        - author
    - work: hadiyya
      at: 1/703
      for:
        - name
        - author
    - work: kahhala
      at: 7/105
      for:
        - name
        - author
  review:
    status: model-labelled
