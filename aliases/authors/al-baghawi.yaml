id: al-baghawi
name:
  ar: البغوي
  en: al-Baghawi
died: 516
prominence: 4
aliases:
  full:
    - الحسين بن مسعود بن محمد
  kunya:
    - أبو محمد
  laqab:
    - ركن الدين
    - محيي السنة
  nisba:
    - البغوي
    - الفراء
    - الشافعي
  epithet:
    - محيي السنة
ids:
  shamela: 4
  openiti: 0510IbnMascudBaghawi
  wikidata: Q48210
review:
  status: model-labelled
