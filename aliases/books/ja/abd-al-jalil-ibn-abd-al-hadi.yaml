- id: al-durr-al-lami
  name:
    ar: الدر اللامع في العمل بالربع الجامع
    en: al-Durr al-Lami fi al-Amal bi-l-Rub al-Jami
    translit: al-Durr al-lāmiʻ fī al-ʻamal bi-al-rubʻ al-jāmiʻ
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/501
      for:
        - name
        - author
    - work: idah
      at: 1/447
      for:
        - name
        - author
    - work: kahhala
      at: 5/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mumti-al-sahl
  name:
    ar: الممتع السهل في علم الرمل
    en: al-Mumti al-Sahl fi Ilm al-Raml
    translit: al-Mumtiʻ al-sahl fī ʻilm al-raml
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/501
      for:
        - author
    - work: idah
      at: 2/553
      for:
        - author
    - work: kahhala
      at: 5/82
      for:
        - name
        - author
  review:
    status: model-labelled
