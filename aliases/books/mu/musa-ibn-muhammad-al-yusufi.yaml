- id: nuzhat-al-nazir
  name:
    ar: نزهة الناظر في سيرة الملك الناصر
    en: Nuzhat al-Nazir fi Sirat al-Malik al-Nasir
    translit: Nuzhat al-nāẓir fī sīrat al-Malik al-Nāṣir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1947
      for:
        - name
        - author
    - work: hadiyya
      at: 2/480
      for:
        - name
        - author
    - work: kahhala
      at: 13/47
      for:
        - name
        - author
    - work: tdv
      at: yusufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-kurub
  name:
    ar: كشف الكروب في معرفة الحروب
    en: Kashf al-Kurub fi Ma'rifat al-Hurub
    translit: Kashf al-kurūb fī maʻrifat al-ḥurūb
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/480
      for:
        - name
        - author
    - work: idah
      at: 2/365
      for:
        - name
        - author
    - work: kahhala
      at: 13/47
      for:
        - name
        - author
    - work: tdv
      at: yusufi
      for:
        - name
        - author
  review:
    status: model-labelled
