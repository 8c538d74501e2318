- id: ghunyat-al-raid
  name:
    ar: غنية الرائض في علم الفرائض
    en: Ghunyat al-Ra'id fi Ilm al-Fara'id
    translit: Ghunyat al-rāʼiḍ fī ʻilm al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
    - work: kahhala
      at: 8/105
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idrar-al-shuruq
  name:
    ar: إدرار الشروق على أنواء الفروق
    en: Idrar al-Shuruq ala Anwa al-Furuq
    translit: Idrār al-shurūq ʻalá Anwāʼ al-furūq
  genres:
    - legal-maxims
  prominence: 2
  relations:
    gloss-on:
      - al-furuq-al-qarafi
  sources:
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: idah
      at: 1/51
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sat
      for:
        - name
        - author
  review:
    status: model-labelled
