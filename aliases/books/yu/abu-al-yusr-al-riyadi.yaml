- id: qutb-al-adab
  name:
    ar: قطب الأدب
    en: Qutb al-Adab
    translit: Quṭb al-adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: idah
      at: 2/234
      for:
        - name
        - author
    - work: kahhala
      at: 1/97
      for:
        - name
        - author
  review:
    status: model-labelled
