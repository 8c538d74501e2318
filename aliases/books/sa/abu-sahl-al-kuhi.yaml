- id: marakiz-al-dawair-ala-al-khutut
  name:
    ar: مراكز الدوائر على الخطوط
    en: Marakiz al-Dawa'ir ala al-Khutut
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhraj-al-khattayn-min-nuqta-ala-zawiya-maluma
  name:
    ar: إخراج الخطين من نقطة على زاوية معلومة
    en: Ikhraj al-Khattayn min Nuqta ala Zawiya Ma'luma
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/175
      for:
        - name
        - author
  review:
    status: model-labelled
