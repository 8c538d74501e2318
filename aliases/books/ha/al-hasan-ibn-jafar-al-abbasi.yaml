- id: surat-al-jawab-wa-mudaabat-al-ahbab
  name:
    ar: سرعة الجواب ومداعبة الأحباب
    en: Sur'at al-Jawab wa-Muda'abat al-Ahbab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/213
      for:
        - name
        - author
    - work: hadiyya
      at: 1/278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirat-al-mustarshid
  name:
    ar: سيرة المسترشد
    en: Sirat al-Mustarshid
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/213
      for:
        - name
        - author
  review:
    status: model-labelled
