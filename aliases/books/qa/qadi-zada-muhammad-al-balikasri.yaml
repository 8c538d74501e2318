- id: irshad-al-uqul-al-salima
  name:
    ar: إرشاد العقول السليمة إلى الأصول القويمة لإبطال البدع السقيمة
    en: Irshad al-Uqul al-Salima ila al-Usul al-Qawima li-Ibtal al-Bida al-Saqima
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 12/33
      for:
        - name
        - author
    - work: hadiyya
      at: 2/277
      for:
        - author
    - work: kashf
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqbul-fi-hal-al-khuyul
  name:
    ar: المقبول في حال الخيول
    en: al-Maqbul fi Hal al-Khuyul
  language: ota
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/33
      for:
        - name
        - author
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
  review:
    status: model-labelled
