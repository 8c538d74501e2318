id: ibn-al-ayni
name:
  ar: ابن العيني
  en: Ibn al-Ayni
died: 893
prominence: 1
school: hanafi
aliases:
  full:
    - عبد الرحمن بن أبي بكر بن محمد
  laqab:
    - زين الدين
ids:
  shamela: 2552
  openiti: 0893IbnAbiBakrCayniHanafi
sources:
  - work: kahhala
    at: 5/131
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/533
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
