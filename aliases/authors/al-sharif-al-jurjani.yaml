id: al-sharif-al-jurjani
name:
  ar: الشريف الجرجاني
  en: al-Sharif al-Jurjani
died: 816
prominence: 4
aliases:
  known-as:
    - الجرجاني
    - السيد الشريف
    - السيد الشريف الجرجاني
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - زين الدين
  nisba:
    - الجرجاني
    - الحسيني
    - الحنفي
ids:
  shamela: 884
  openiti: 0816IbnMuhammadSharifJurjani
  wikidata: Q3063378
review:
  status: model-labelled
