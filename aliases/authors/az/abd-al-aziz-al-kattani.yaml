id: abd-al-aziz-al-kattani
name:
  ar: عبد العزيز الكتاني
  en: Abd al-Aziz al-Kattani
died: 466
prominence: 2
regions:
  - syria
teachers:
  - tammam-al-razi
aliases:
  full:
    - عبد العزيز بن أحمد بن محمد بن علي
  kunya:
    - أبو محمد
  nisba:
    - الكتاني
    - التميمي
    - الدمشقي
ids:
  shamela: 1659
  openiti: 0466CabdCazizKattani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
