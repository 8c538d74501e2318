id: abd-al-latif-al-muhibbi
name:
  ar: عبد اللطيف المحبي
  en: Abd al-Latif al-Muhibbi
  translit: ʻAbd al-Laṭīf al-Muḥibbī
died: 1023
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  full:
    - عبد اللطيف بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/617
    for:
      - name
      - died
review:
  status: model-labelled
