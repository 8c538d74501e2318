- id: al-mashra-al-rawi
  name:
    ar: المشرع الروي في شرح منهاج النووي
    en: al-Mashra al-Rawi fi Sharh Minhaj al-Nawawi
    translit: al-Mashraʻ al-rawī fī sharḥ Minhāj al-Nawawī
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 9/108
      for:
        - name
        - author
  review:
    status: model-labelled
