- id: al-ihtijaj-bi-qawl-abi-hanifa
  name:
    ar: الاحتجاج بقول أبي حنيفة
    en: al-Ihtijaj bi-Qawl Abi Hanifa
    translit: al-Iḥtijāj bi-qawl Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
    - work: kahhala
      at: 10/225
      for:
        - name
        - author
  review:
    status: model-labelled
