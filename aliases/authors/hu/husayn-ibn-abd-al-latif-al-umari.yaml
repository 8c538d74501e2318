id: husayn-ibn-abd-al-latif-al-umari
name:
  ar: حسين بن عبد اللطيف العمري
  en: Husayn ibn Abd al-Latif al-Umari
  translit: Ḥusayn ibn ʻAbd al-Laṭīf al-ʻUmarī
died: 1216
prominence: 1
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - حسين بن عبد اللطيف بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/18
    for:
      - name
      - died
  - work: hadiyya
    at: 1/328
    for:
      - name
      - died
review:
  status: model-labelled
