- id: al-kafi-fi-al-faraid
  name:
    ar: الكافي في الفرائض
    en: al-Kafi fi al-Fara'id
    translit: al-Kāfī fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1377
      for:
        - name
        - author
    - work: hadiyya
      at: 1/201
      for:
        - name
        - author
    - work: kahhala
      at: 2/240
      for:
        - name
        - author
    - work: fihrist
      at: work_1157
      for:
        - name
        - author
  review:
    status: model-labelled
