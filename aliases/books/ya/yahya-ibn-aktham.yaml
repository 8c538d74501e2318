- id: ijab-al-tamassuk
  name:
    ar: إيجاب التمسك بأحكام القرآن
    en: Ijab al-Tamassuk bi-Ahkam al-Qur'an
    translit: Ījāb al-tamassuk bi-aḥkām al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/515
      for:
        - name
        - author
    - work: kahhala
      at: 13/186
      for:
        - name
        - author
  review:
    status: model-labelled
