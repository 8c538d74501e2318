- id: shifa-al-sudur
  name:
    ar: شفاء الصدور في الزهد والرقائق
    en: Shifa al-Sudur fi al-Zuhd wa-l-Raqa'iq
    translit: Shifāʼ al-ṣudūr fī al-zuhd wa-al-raqāʼiq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: idah
      at: 2/50
      for:
        - author
      says:
        name: شفاء الصدور
    - work: kahhala
      at: 5/184
      for:
        - name
        - author
  review:
    status: model-labelled
