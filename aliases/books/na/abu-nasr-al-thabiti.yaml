- id: al-muhadhdhab-fi-al-faraid
  name:
    ar: المهذب في الفرائض
    en: al-Muhadhdhab fi al-Fara'id
    translit: al-Muhadhdhab fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 2/1912
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 1/283
      for:
        - name
        - author
  review:
    status: model-labelled
