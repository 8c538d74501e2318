- id: al-tarikh-li-abi-ali-al-balkhi
  name:
    ar: التاريخ لأبي علي البلخي
    en: al-Tarikh li-Abi Ali al-Balkhi
    translit: al-Tārīkh li-Abī ʻAlī al-Balkhī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/442
      for:
        - name
        - author
    - work: kahhala
      at: 6/132
      for:
        - name
        - author
  review:
    status: model-labelled
