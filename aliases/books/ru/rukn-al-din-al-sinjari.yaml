- id: nashr-al-mathal-al-sair-wa-tayy-al-falak-al-dair
  name:
    ar: نشر المثل السائر وطي الفلك الدائر
    en: Nashr al-Mathal al-Sa'ir wa-Tayy al-Falak al-Da'ir
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 12/159
      for:
        - name
        - author
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
  review:
    status: model-labelled
