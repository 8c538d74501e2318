id: ahmad-al-saati
name:
  ar: أحمد البنا الساعاتي
  en: Ahmad al-Banna al-Sa'ati
died: 1378
prominence: 2
aliases:
  known-as:
    - الساعاتي
  full:
    - أحمد بن عبد الرحمن بن محمد
  nisba:
    - الساعاتي
    - البنا
ids:
  shamela: 2824
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
