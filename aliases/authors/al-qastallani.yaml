id: al-qastallani
name:
  ar: القسطلاني
  en: al-Qastallani
died: 923
prominence: 4
aliases:
  full:
    - أحمد بن محمد بن أبي بكر بن عبد الملك
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القسطلاني
    - المصري
    - الشافعي
ids:
  shamela: 1395
  openiti: 0923AhmadQastallani
  wikidata: Q2829271
review:
  status: model-labelled
