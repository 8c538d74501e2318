- id: lubab-al-faraid
  name:
    ar: لباب الفرائض
    en: Lubab al-Fara'id
    translit: Lubāb al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1541
      for:
        - name
        - author
    - work: hadiyya
      at: 1/505
      for:
        - name
        - author
    - work: kahhala
      at: 5/101
      for:
        - name
        - author
  review:
    status: model-labelled
