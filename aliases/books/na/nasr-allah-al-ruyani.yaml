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

- id: ghunyat-al-talib-fima-ishtamala-alayhi-al-wahm
  name:
    ar: غنية الطالب فيما اشتمل عليه الوهم من المطالب
    en: Ghunyat al-Talib fima Ishtamala alayhi al-Wahm min al-Matalib
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 13/96
      for:
        - name
        - author
    - work: idah
      at: 2/149
      for:
        - name
        - author
  review:
    status: model-labelled
