- id: al-qawanin-fi-usul-al-din
  name:
    ar: القوانين في أصول الدين
    en: al-Qawanin fi Usul al-Din
    translit: al-Qawānīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1451
      for:
        - name
        - author
    - work: hadiyya
      at: 1/89
      for:
        - name
        - author
    - work: kahhala
      at: 2/176
      for:
        - name
        - author
  review:
    status: model-labelled
