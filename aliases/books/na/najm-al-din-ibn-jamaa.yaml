- id: al-durr-al-nazim-fi-akhbar-musa-al-kalim
  name:
    ar: الدر النظيم في أخبار موسى الكليم
    en: al-Durr al-Nazim fi Akhbar Musa al-Kalim
    translit: al-Durr al-naẓīm fī akhbār Mūsá al-Kalīm
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/218
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 8/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najm-al-lami-sharh-jam-al-jawami
  name:
    ar: النجم اللامع شرح جمع الجوامع
    en: al-Najm al-Lami Sharh Jam al-Jawami
    translit: al-Najm al-lāmiʻ sharḥ Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  sources:
    - work: hadiyya
      at: 2/218
      for:
        - name
        - author
    - work: kahhala
      at: 8/207
      for:
        - name
        - author
  review:
    status: model-labelled
