- id: al-khulasa-al-naqiyya
  name:
    ar: الخلاصة النقية في أمراء إفريقية
    en: al-Khulasa al-Naqiyya fi Umara Ifriqiyya
    translit: al-Khulāṣah al-naqīyah fī umarāʼ Ifrīqīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/381
      for:
        - name
        - author
    - work: idah
      at: 1/437
      for:
        - name
        - author
    - work: kahhala
      at: 9/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munji-min-al-marad-al-ifranji
  name:
    ar: المنجي من المرض الإفرنجي
    en: al-Munji min al-Marad al-Ifranji
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 9/84
      for:
        - name
        - author
    - work: hadiyya
      at: 2/381
      for:
        - name
        - author
    - work: idah
      at: 2/575
      for:
        - name
        - author
  review:
    status: model-labelled
