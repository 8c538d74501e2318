id: yahya-ibn-al-husayn-al-haymi
name:
  ar: يحيى بن الحسين الحيمي
  en: Yahya ibn al-Husayn al-Haymi
died: 1088
prominence: 1
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - يحيى بن الحسين بن أحمد
  nisba:
    - الحيمي
    - الشبامي
sources:
  - work: kahhala
    at: 13/191
    for:
      - name
      - died
  - work: hadiyya
    at: 2/533
    for:
      - name
      - died
review:
  status: model-labelled
