- id: al-lataif-fi-jala-arus-al-maarif
  name:
    ar: اللطائف في جلاء عروس المعارف
    en: al-Lata'if fi Jala Arus al-Ma'arif
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/42
      for:
        - name
        - author
    - work: hadiyya
      at: 1/433
      for:
        - name
        - author
    - work: idah
      at: 2/404
      for:
        - name
        - author
  review:
    status: model-labelled
