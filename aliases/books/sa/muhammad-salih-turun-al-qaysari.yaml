- id: isharat-al-quran
  name:
    ar: إشارات القرآن
    en: Isharat al-Qur'an
    translit: Ishārāt al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: kahhala
      at: 10/84
      for:
        - name
        - author
    - work: tdv
      at: haci-torun-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
