- id: sirat-al-sultan-salim-khan-wa-l-jarakisa
  name:
    ar: سيرة السلطان سليم خان والجراكسة
    en: Sirat al-Sultan Salim Khan wa-l-Jarakisa
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqalat-fi-hall-al-mushkilat
  name:
    ar: المقالات في حل المشكلات
    en: al-Maqalat fi Hall al-Mushkilat
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled
