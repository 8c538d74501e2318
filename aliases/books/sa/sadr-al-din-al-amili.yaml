- id: usrat-al-itra
  name:
    ar: أسرة العترة
    en: Usrat al-Itra
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/86
      for:
        - name
        - author
    - work: hadiyya
      at: 2/371
      for:
        - name
        - author
    - work: idah
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qistas-al-mustaqim-sadr-al-din-al-amili
  name:
    ar: القسطاس المستقيم لصدر الدين العاملي
    en: al-Qistas al-Mustaqim li-Sadr al-Din al-Amili
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/86
      for:
        - name
        - author
    - work: hadiyya
      at: 2/371
      for:
        - name
        - author
    - work: idah
      at: 2/226
      for:
        - name
        - author
  review:
    status: model-labelled
