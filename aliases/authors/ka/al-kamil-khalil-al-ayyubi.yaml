id: al-kamil-khalil-al-ayyubi
name:
  ar: الكامل خليل الأيوبي
  en: al-Kamil Khalil al-Ayyubi
died: 856
prominence: 1
fields:
  - poet
  - statesman
aliases:
  full:
    - خليل بن أحمد بن سليمان بن غازي بن محمد
  nisba:
    - الأيوبي
sources:
  - work: kahhala
    at: 4/111
    for:
      - name
      - died
review:
  status: model-labelled
