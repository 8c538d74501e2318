- id: mirat-al-murafiin
  name:
    ar: مرآة المرافعين
    en: Mir'at al-Murafi'in
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/210
      for:
        - name
        - author
    - work: hadiyya
      at: 1/195
      for:
        - name
        - author
  review:
    status: model-labelled
