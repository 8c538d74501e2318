id: sibt-al-maridini
name:
  ar: سبط المارديني
  en: Sibt al-Maridini
died: about 912
prominence: 2
aliases:
  full:
    - محمد بن محمد بن أحمد
  laqab:
    - بدر الدين
  nisba:
    - المارديني
    - الدمشقي
    - الشافعي
ids:
  shamela: 1480
  viaf: "56597947"
review:
  status: model-labelled
