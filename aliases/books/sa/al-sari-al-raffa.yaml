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

- id: diwan-al-raffa
  name:
    ar: ديوان الرفاء
    en: Diwan al-Raffa
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0362SariRaffa.Diwan
  sources:
    - work: hadiyya
      at: 1/384
      for:
        - author
    - work: kahhala
      at: 4/208
      for:
        - author
    - work: zirikli
      at: السري الرفاء
      for:
        - author
    - work: openiti
      at: 0362SariRaffa.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
