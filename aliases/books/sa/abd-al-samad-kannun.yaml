- id: jana-zahr-al-as
  name:
    ar: جنى زهر الآس في شرح نظم عمل فاس
    en: Jana Zahr al-As fi Sharh Nazm Amal Fas
    translit: Janá zahr al-ās fī sharḥ naẓm ʻAmal Fās
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/234
      for:
        - name
        - author
  review:
    status: model-labelled
