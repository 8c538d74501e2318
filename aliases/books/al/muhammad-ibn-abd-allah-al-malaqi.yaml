- id: al-munis-fi-al-wahda-wa-l-muqiz-min-sinat-al-ghafla
  name:
    ar: المؤنس في الوحدة والموقظ من سنة الغفلة
    en: al-Mu'nis fi al-Wahda wa-l-Muqiz min Sinat al-Ghafla
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/208
      for:
        - name
        - author
  review:
    status: model-labelled
