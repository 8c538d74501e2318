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
