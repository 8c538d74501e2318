- id: al-ijaz-fi-al-faraid
  name:
    ar: الإيجاز في الفرائض
    en: al-Ijaz fi al-Fara'id
    translit: al-Ījāz fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 1/206
      for:
        - name
        - author
    - work: hadiyya
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 10/207
      for:
        - name
        - author
  review:
    status: model-labelled
