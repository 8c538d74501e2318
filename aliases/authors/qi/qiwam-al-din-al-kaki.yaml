id: qiwam-al-din-al-kaki
name:
  ar: قوام الدين الكاكي
  en: Qiwam al-Din al-Kaki
died: 749
prominence: 2
school: hanafi
aliases:
  full:
    - محمد بن محمد بن أحمد
  nisba:
    - الكاكي
    - الخجندي
ids:
  shamela: 3186
  tdv: kaki
sources:
  - work: kahhala
    at: 11/182
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/155
    for:
      - name
      - died
      - school
  - work: tdv
    at: kaki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
