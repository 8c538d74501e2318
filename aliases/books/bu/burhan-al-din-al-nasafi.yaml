- id: mansha-al-nazar
  name:
    ar: منشأ النظر في علم الخلاف
    en: Mansha al-Nazar fi Ilm al-Khilaf
    translit: Manshaʼ al-naẓar fī ʻilm al-khilāf
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1861
      for:
        - name
        - author
    - work: hadiyya
      at: 2/136
      for:
        - name
        - author
    - work: tdv
      at: nesefi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-dawr-wa-l-tasalsul-burhan-al-din-al-nasafi
  name:
    ar: رسالة في الدور والتسلسل لبرهان الدين النسفي
    en: Risala fi al-Dawr wa-l-Tasalsul li-Burhan al-Din al-Nasafi
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: kashf
      at: 1/865
      for:
        - name
        - author
    - work: tdv
      at: nesefi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-risala-al-qudsiyya
  name:
    ar: شرح الرسالة القدسية بأدلتها البرهانية
    en: Sharh al-Risala al-Qudsiyya bi-Adillatiha al-Burhaniyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 11/297
      for:
        - name
        - author
    - work: hadiyya
      at: 2/136
      for:
        - name
        - author
    - work: tdv
      at: nesefi-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled
