id: abd-al-barr-al-fayyumi
name:
  ar: عبد البر الفيومي
  en: Abd al-Barr al-Fayyumi
  translit: ʻAbd al-Barr al-Fayyūmī
died: 1071
prominence: 1
school: hanafi
fields:
  - litterateur
aliases:
  full:
    - عبد البر بن عبد القادر
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/76
    for:
      - name
      - died
  - work: hadiyya
    at: 1/498
    for:
      - name
      - died
review:
  status: model-labelled
