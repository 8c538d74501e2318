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

- id: al-barahin-fi-imamat-amir-al-muminin
  name:
    ar: البراهين في إمامة أمير المؤمنين
    en: al-Barahin fi Imamat Amir al-Mu'minin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/83
      for:
        - name
        - author
    - work: idah
      at: 1/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-aisha
  name:
    ar: تنزيه عائشة
    en: Tanzih A'isha
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/83
      for:
        - name
        - author
    - work: idah
      at: 1/329
      for:
        - name
        - author
  review:
    status: model-labelled
