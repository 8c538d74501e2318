- id: hadaq-al-uyun-fi-tanqih-al-qanun
  name:
    ar: حدق العيون في تنقيح القانون
    en: Hadaq al-Uyun fi Tanqih al-Qanun
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 9/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-khafi-fi-mushkilat-abi-ali
  name:
    ar: نشر الخفي في مشكلات أبي علي
    en: Nashr al-Khafi fi Mushkilat Abi Ali
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 9/205
      for:
        - name
        - author
  review:
    status: model-labelled
