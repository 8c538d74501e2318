- id: al-qutuf-al-daniya-fi-al-ulum-al-thamaniya
  name:
    ar: القطوف الدانية في العلوم الثمانية
    en: al-Qutuf al-Daniya fi al-Ulum al-Thamaniya
    translit: al-Quṭūf al-dāniyah fī al-ʻulūm al-thamāniyah
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 3/13
      for:
        - name
        - author
  review:
    status: model-labelled
