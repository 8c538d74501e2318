- id: al-irtifaq-fi-masail-al-istihqaq
  name:
    ar: الارتفاق في مسائل الاستحقاق
    en: al-Irtifaq fi Masa'il al-Istihqaq
    translit: al-Irtifāq fī masāʼil al-istiḥqāq
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/298
      for:
        - author
    - work: kahhala
      at: 3/224
      for:
        - author
    - work: tdv
      at: ibn-rahhal
      for:
        - name
        - author
  review:
    status: model-labelled
