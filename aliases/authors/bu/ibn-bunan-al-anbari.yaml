id: ibn-bunan-al-anbari
name:
  ar: ابن بنان الأنباري
  en: Ibn Bunan al-Anbari
born: 507
died: 596
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو طاهر
  nisba:
    - الأنباري
    - المصري
sources:
  - work: kahhala
    at: 11/273
    for:
      - name
      - born
      - died
review:
  status: model-labelled
