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

- id: al-tanbih-fi-al-fiqh-yahya-ibn-aktham
  name:
    ar: التنبيه في الفقه ليحيى بن أكثم
    en: al-Tanbih fi al-Fiqh li-Yahya ibn Aktham
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/186
      for:
        - name
        - author
    - work: hadiyya
      at: 2/515
      for:
        - name
        - author
  review:
    status: model-labelled
