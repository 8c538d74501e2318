- id: al-istibsar-fi-al-itiqadat
  name:
    ar: الاستبصار في الاعتقادات
    en: al-Istibsar fi al-I'tiqadat
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/75
      for:
        - name
        - author
    - work: hadiyya
      at: 2/489
      for:
        - author
  review:
    status: model-labelled
