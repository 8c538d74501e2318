- id: ilam-al-shuhud
  name:
    ar: إعلام الشهود بحقائق الوجود
    en: I'lam al-Shuhud bi-Haqa'iq al-Wujud
    translit: Iʻlām al-shuhūd bi-ḥaqāʼiq al-wujūd
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: idah
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 13/96
      for:
        - name
        - author
  review:
    status: model-labelled
