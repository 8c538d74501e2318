- id: al-sab-al-wazaif-fi-usul-al-din
  name:
    ar: السبع الوظائف في أصول الدين
    en: al-Sab al-Waza'if fi Usul al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kashf
      at: 2/977
      for:
        - name
        - author
    - work: idah
      at: 2/3
      for:
        - name
        - author
  review:
    status: model-labelled
