- id: khulasat-al-haya
  name:
    ar: خلاصة الهيئة
    en: Khulasat al-Hay'a
    translit: Khulāṣat al-hayʼah
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: seydi-ali-reis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-i-kainat-li-sidi-ali-rais
  name:
    ar: مرآت كائنات لسيدي علي رئيس
    en: Mir'at-i Ka'inat li-Sidi Ali Ra'is
    translit: Mirʼāt-i kāʼināt li-Sīdī ʻAlī Raʼīs
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: seydi-ali-reis
      for:
        - name
        - author
  review:
    status: model-labelled
