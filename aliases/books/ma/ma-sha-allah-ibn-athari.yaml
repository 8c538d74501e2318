- id: al-mawalid-al-kabir-li-ma-sha-allah-ibn-athari
  name:
    ar: المواليد الكبير لما شاء الله بن أثري
    en: al-Mawalid al-Kabir li-Ma Sha Allah ibn Athari
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 8/167
      for:
        - name
        - author
    - work: tdv
      at: masaallah-b-eseri
      for:
        - name
        - author
  review:
    status: model-labelled
