id: al-azraqi
name:
  ar: الأزرقي
  en: al-Azraqi
  translit: al-Azraqī
died: about 250
prominence: 3
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد الله بن أحمد
  kunya:
    - أبو الوليد
  nisba:
    - الأزرقي
    - المكي
    - الغساني
ids:
  shamela: 496
  openiti: 0249Azraqi
  wikidata: Q425501
  tdv: ezraki-ebul-velid
sources:
  - work: kahhala
    at: 10/198
    for:
      - name
    says:
      died: 244
  - work: hadiyya
    at: 2/11
    for:
      - name
    says:
      died: 223
  - work: tdv
    at: ezraki-ebul-velid
    for:
      - name
review:
  status: model-labelled
