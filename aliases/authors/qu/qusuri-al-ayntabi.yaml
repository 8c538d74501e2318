id: qusuri-al-ayntabi
name:
  ar: قصوري العينتابي
  en: Qusuri al-Ayntabi
died: 1140
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - عمر بن أحمد
  nisba:
    - العينتابي
    - الرومي
sources:
  - work: kahhala
    at: 7/275
    for:
      - name
      - died
  - work: hadiyya
    at: 1/798
    for:
      - name
      - died
review:
  status: model-labelled
