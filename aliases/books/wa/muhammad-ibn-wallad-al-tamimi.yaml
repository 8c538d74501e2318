- id: al-munammaq-fi-al-nahw
  name:
    ar: المنمق في النحو
    en: al-Munammaq fi al-Nahw
    translit: al-Munammaq fī al-naḥw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
  review:
    status: model-labelled
