- id: al-ightibat-bi-sharh-nuzhat-al-istinbat
  name:
    ar: الاغتباط بشرح نزهة الاستنباط
    en: al-Ightibat bi-Sharh Nuzhat al-Istinbat
    translit: al-Ightibāṭ bi-sharḥ Nuzhat al-istinbāṭ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: fasi-abdurrahman-b-abdulkadir
      for:
        - name
        - author
  review:
    status: model-labelled
