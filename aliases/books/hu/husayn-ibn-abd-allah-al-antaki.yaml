- id: al-husayniyya-fi-al-adab
  name:
    ar: الحسينية في الآداب
    en: al-Husayniyya fi al-Adab
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 4/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/325
      for:
        - name
        - author
    - work: idah
      at: 1/406
      for:
        - author
      says:
        name: الحسينية
  review:
    status: model-labelled
