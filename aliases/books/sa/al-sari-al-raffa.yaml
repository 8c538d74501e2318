- id: al-muhibb-wa-al-mahbub
  name:
    ar: المحب والمحبوب والمشموم والمشروب
    en: al-Muhibb wa-l-Mahbub
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 731
  ids:
    openiti: 0362SariRaffa.MuhibbWaMahbub
  sources:
    - work: kashf
      at: 2/1611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/384
      for:
        - name
        - author
    - work: kahhala
      at: 4/208
      for:
        - name
        - author
    - work: zirikli
      at: السري الرفاء
      for:
        - name
        - author
  review:
    status: model-labelled
