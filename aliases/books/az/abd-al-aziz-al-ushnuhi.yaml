- id: al-faraid-al-ushnuhiyya
  name:
    ar: الفرائض الأشنهية
    en: al-Fara'id al-Ushnuhiyya
    translit: al-Farāʼiḍ al-Ushnuhīyah
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 2/1245
      for:
        - name
        - author
    - work: kahhala
      at: 5/253
      for:
        - name
        - author
  review:
    status: model-labelled
