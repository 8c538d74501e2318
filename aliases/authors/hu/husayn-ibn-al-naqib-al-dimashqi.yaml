id: husayn-ibn-al-naqib-al-dimashqi
name:
  ar: حسين ابن النقيب الدمشقي
  en: Husayn Ibn al-Naqib al-Dimashqi
  translit: Ḥusayn Ibn al-Naqīb al-Dimashqī
died: 1072
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  known-as:
    - ابن النقيب
  full:
    - حسين بن كمال الدين بن محمد
sources:
  - work: kahhala
    at: 4/42
    for:
      - name
      - died
  - work: hadiyya
    at: 1/322
    for:
      - name
      - died
review:
  status: model-labelled
