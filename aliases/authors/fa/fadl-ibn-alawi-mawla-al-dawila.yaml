id: fadl-ibn-alawi-mawla-al-dawila
name:
  ar: فضل بن علوي مولى الدويلة
  en: Fadl ibn Alawi Mawla al-Dawila
  translit: Faḍl ibn ʻAlawī Mawlá al-Dawīlah
born: 1240
died: 1318
prominence: 2
fields:
  - sufi
  - statesman
aliases:
  full:
    - فضل بن علوي بن محمد
  nisba:
    - الحسيني
    - الحضرمي
sources:
  - work: kahhala
    at: 8/70
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/820
    for:
      - name
      - died
review:
  status: model-labelled
