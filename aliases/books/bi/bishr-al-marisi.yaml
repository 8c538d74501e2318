- id: al-radd-ala-al-khawarij-bishr-al-marisi
  name:
    ar: الرد على الخوارج لبشر المريسي
    en: al-Radd ala al-Khawarij li-Bishr al-Marisi
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 3/46
      for:
        - name
        - author
  review:
    status: model-labelled
