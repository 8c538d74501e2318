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

- id: sanat-al-asturlab-wa-l-amal-biha
  name:
    ar: صنعة الأسطرلاب والعمل بها
    en: San'at al-Asturlab wa-l-Amal biha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/167
      for:
        - author
    - work: tdv
      at: masaallah-b-eseri
      for:
        - name
        - author
  review:
    status: model-labelled
