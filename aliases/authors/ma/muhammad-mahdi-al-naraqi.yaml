id: muhammad-mahdi-al-naraqi
name:
  ar: محمد مهدي النراقي
  en: Muhammad Mahdi al-Naraqi
died: 1209
prominence: 2
aliases:
  known-as:
    - النراقي
  full:
    - محمد مهدي بن أبي ذر
  nisba:
    - النراقي
    - الكاشاني
ids:
  viaf: "36976931"
  lc: n80128300
  tdv: neraki-muhammed-mehdi
sources:
  - work: kahhala
    at: 12/57
    for:
      - name
    says:
      died: 1211
  - work: hadiyya
    at: 2/352
    for:
      - name
    says:
      died: 1211
  - work: tdv
    at: neraki-muhammed-mehdi
    for:
      - name
      - died
review:
  status: model-labelled
