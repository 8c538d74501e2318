- id: dhakhirat-al-labib
  name:
    ar: ذخيرة اللبيب في سيرة الحبيب
    en: Dhakhirat al-Labib fi Sirat al-Habib
    translit: Dhakhīrat al-labīb fī sīrat al-ḥabīb
  genres:
    - sira
  prominence: 1
  sources:
    - work: idah
      at: 1/541
      for:
        - name
        - author
    - work: kahhala
      at: 5/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-li-dhawi-al-inaya
  name:
    ar: الكفاية لذوي العناية
    en: al-Kifaya li-Dhawi al-Inaya
    translit: al-Kifāyah li-dhawī al-ʻināyah
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: idah
      at: 2/324
      for:
        - name
        - author
    - work: kahhala
      at: 5/69
      for:
        - name
        - author
  review:
    status: model-labelled
