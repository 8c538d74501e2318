id: jafar-baabbud
name:
  ar: جعفر باعبود
  en: Ja'far Ba'abbud
died: 1170
prominence: 1
fields:
  - sufi
aliases:
  nisba:
    - العلوي
    - النقشبندي
sources:
  - work: kahhala
    at: 3/135
    for:
      - name
      - died
  - work: hadiyya
    at: 1/255
    for:
      - name
      - died
review:
  status: model-labelled
