- id: tasis-al-qawaid-li-shams-al-aimma-al-kardari
  name:
    ar: تأسيس القواعد لشمس الأئمة الكردري
    en: Ta'sis al-Qawa'id li-Shams al-A'imma al-Kardari
    translit: Taʼsīs al-qawāʻid li-Shams al-Aʼimmah al-Kardarī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/333
      for:
        - name
        - author
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-wa-al-intisar
  name:
    ar: الرد والانتصار لأبي حنيفة إمام فقهاء الأمصار
    en: al-Radd wa-l-Intisar li-Abi Hanifa Imam Fuqaha al-Amsar
    translit: al-Radd wa-al-intiṣār li-Abī Ḥanīfah imām fuqahāʼ al-amṣār
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/122
      for:
        - name
        - author
    - work: kahhala
      at: 11/233
      for:
        - name
        - author
  review:
    status: model-labelled
