- id: tarjih-madhhab-abi-hanifa
  name:
    ar: ترجيح مذهب أبي حنيفة
    en: Tarjih Madhhab Abi Hanifa
    translit: Tarjīḥ madhhab Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/398
      for:
        - name
        - author
    - work: hadiyya
      at: 2/57
      for:
        - name
        - author
    - work: kahhala
      at: 12/112
      for:
        - name
        - author
  review:
    status: model-labelled
