id: sharaf-al-din-ibn-al-tilimsani
name:
  ar: شرف الدين ابن التلمساني
  en: Sharaf al-Din Ibn al-Tilimsani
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
