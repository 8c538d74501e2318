- id: al-marj-al-nadir-wa-al-araj-al-atir
  name:
    ar: المرج النضر والأرج العطر
    en: al-Marj al-Nadir wa-l-Araj al-Atir
    translit: al-Marj al-naḍir wa-al-araj al-ʻaṭir
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: idah
      at: 2/465
      for:
        - author
  review:
    status: model-labelled

- id: riyad-al-albab-wa-mahasin-al-adab
  name:
    ar: رياض الألباب ومحاسن الآداب
    en: Riyad al-Albab wa-Mahasin al-Adab
    translit: Riyāḍ al-albāb wa-maḥāsin al-ādāb
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: kahhala
      at: 9/113
      for:
        - name
        - author
  review:
    status: model-labelled
