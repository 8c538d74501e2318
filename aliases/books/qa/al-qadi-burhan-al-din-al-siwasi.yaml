- id: iksir-al-saadat
  name:
    ar: إكسير السعادات في أسرار العبادات
    en: Iksir al-Sa'adat fi Asrar al-Ibadat
    translit: Iksīr al-saʻādāt fī asrār al-ʻibādāt
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kadi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjih-al-tawdih
  name:
    ar: ترجيح التوضيح
    en: Tarjih al-Tawdih
    translit: Tarjīḥ al-Tawḍīḥ
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  sources:
    - work: tdv
      at: kadi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled
