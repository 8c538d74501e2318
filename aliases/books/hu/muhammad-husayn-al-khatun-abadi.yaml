- id: khazain-al-jawahir-muhammad-husayn-al-khatun-abadi
  name:
    ar: خزائن الجواهر لمحمد حسين الخاتون آبادي
    en: Khaza'in al-Jawahir li-Muhammad Husayn al-Khatun Abadi
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/324
      for:
        - name
        - author
    - work: idah
      at: 1/428
      for:
        - name
        - author
  review:
    status: model-labelled
