id: sharaf-al-din-ibn-al-tilimsani
name:
  ar: شرف الدين ابن التلمساني
  en: Sharaf al-Din Ibn al-Tilimsani
born: 567
died: 644 or 658
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  known-as:
    - ابن التلمساني
  full:
    - عبد الله بن محمد بن علي
  kunya:
    - أبو محمد
  laqab:
    - شرف الدين
  nisba:
    - الفهري
ids:
  shamela: 2972
sources:
  - work: kahhala
    at: 6/133
    for:
      - name
      - born
      - school
    says:
      died: 644
  - work: hadiyya
    at: 1/460
    for:
      - name
      - born
      - school
    says:
      died: 644
  - work: shamela
    says:
      died: 644
review:
  status: model-labelled
