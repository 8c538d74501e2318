- id: awdah-al-masalik-wa-ashal-al-maraqi
  name:
    ar: أوضح المسالك وأسهل المراقي إلى سبك إبريز الشيخ عبد الباقي
    en: Awdah al-Masalik wa-Ashal al-Maraqi ila Sabk Ibriz al-Shaykh Abd al-Baqi
    translit: Awḍaḥ al-masālik wa-ashal al-marāqī ilá sabk ibrīz al-Shaykh ʻAbd al-Bāqī
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - حاشية الرهوني
  relations:
    gloss-on:
      - sharh-al-zurqani-ala-khalil
  sources:
    - work: kahhala
      at: 9/20
      for:
        - name
        - author
    - work: fihrist
      at: work_10391
      for:
        - name
        - author
  review:
    status: model-labelled
