- id: mathalib-al-nawasib
  name:
    ar: مثالب النواصب في نقض بعض فضائح الروافض
    en: Mathalib al-Nawasib fi Naqd Ba'd Fada'ih al-Rawafid
    translit: Mathālib al-nawāṣib fī naqḍ Baʻḍ faḍāʼiḥ al-rawāfiḍ
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/500
      for:
        - name
        - author
    - work: idah
      at: 2/427
      for:
        - name
        - author
    - work: kahhala
      at: 5/83
      for:
        - name
        - author
  review:
    status: model-labelled
