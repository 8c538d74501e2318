- id: zahrat-al-rayhan
  name:
    ar: زهرة الريحان في علم الألحان
    en: Zahrat al-Rayhan fi Ilm al-Alhan
    translit: Zahrat al-rayḥān fī ʻilm al-alḥān
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/302
      for:
        - name
        - author
  review:
    status: model-labelled
