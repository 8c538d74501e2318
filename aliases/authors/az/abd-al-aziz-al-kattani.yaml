id: abd-al-aziz-al-kattani
name:
  ar: عبد العزيز الكتاني
  en: Abd al-Aziz al-Kattani
born: 389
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
  - work: kahhala
    at: 5/242
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/578
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
