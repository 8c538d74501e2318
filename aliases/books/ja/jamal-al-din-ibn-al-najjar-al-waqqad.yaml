- id: bughyat-al-raid-fi-ilm-al-faraid
  name:
    ar: بغية الرائض في علم الفرائض
    en: Bughyat al-Ra'id fi Ilm al-Fara'id
    translit: Bughyat al-rāʼiḍ fī ʻilm al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 1/248
      for:
        - name
        - author
    - work: hadiyya
      at: 2/562
      for:
        - name
        - author
  review:
    status: model-labelled
