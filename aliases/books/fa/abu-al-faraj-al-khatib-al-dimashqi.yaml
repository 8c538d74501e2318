- id: al-fuyudat-al-hisan
  name:
    ar: الفيوضات الحسان بنصائح الولدان
    en: al-Fuyudat al-Hisan bi-Nasa'ih al-Wildan
    translit: al-Fuyūḍāt al-ḥisān bi-naṣāʼiḥ al-wildān
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/393
      for:
        - name
        - author
    - work: idah
      at: 2/217
      for:
        - name
        - author
    - work: kahhala
      at: 8/58
      for:
        - name
        - author
  review:
    status: model-labelled
