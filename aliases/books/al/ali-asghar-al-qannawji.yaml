- id: tabsirat-al-madarij
  name:
    ar: تبصرة المدارج
    en: Tabsirat al-Madarij
    translit: Tabṣirat al-madārij
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/766
      for:
        - name
        - author
    - work: kahhala
      at: 7/38
      for:
        - name
        - author
  review:
    status: model-labelled
