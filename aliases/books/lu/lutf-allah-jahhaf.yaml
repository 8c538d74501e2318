- id: durar-nuhur-al-hur-al-in
  name:
    ar: درر نحور الحور العين
    en: Durar Nuhur al-Hur al-In
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 8/153
      for:
        - author
      says:
        name: درر الحور العين في سيرة المنصور علي واعلام دولته الميامين
  review:
    status: model-labelled

- id: qurrat-al-ayn-bi-l-rihla-ila-al-haramayn
  name:
    ar: قرة العين بالرحلة إلى الحرمين
    en: Qurrat al-Ayn bi-l-Rihla ila al-Haramayn
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/153
      for:
        - name
        - author
  review:
    status: model-labelled
