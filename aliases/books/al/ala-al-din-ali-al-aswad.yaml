- id: al-inaya-li-ala-al-din-ali-al-aswad
  name:
    ar: العناية لعلاء الدين علي الأسود
    en: al-Inaya li-Ala al-Din Ali al-Aswad
    translit: al-ʻInāyah li-ʻAlāʼ al-Dīn ʻAlī al-Aswad
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: alaeddin-ali-esved
      for:
        - name
        - author
  review:
    status: model-labelled
