id: ibn-shakir-al-kutubi
name:
  ar: ابن شاكر الكتبي
  en: Ibn Shakir al-Kutubi
died: 764
prominence: 2
aliases:
  known-as:
    - الكتبي
    - ابن شاكر
  full:
    - محمد بن شاكر بن أحمد
  laqab:
    - صلاح الدين
  nisba:
    - الكتبي
    - الدمشقي
ids:
  shamela: 85
  openiti: 0764IbnShakirKutubi
  wikidata: Q6536330
  tdv: kutubi
sources:
  - work: kahhala
    at: 10/61
    for:
      - name
      - died
  - work: hadiyya
    at: 2/162
    for:
      - name
      - died
  - work: tdv
    at: kutubi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
