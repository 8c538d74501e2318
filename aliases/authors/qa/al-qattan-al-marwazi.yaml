id: al-qattan-al-marwazi
name:
  ar: القطان المروزي
  en: al-Qattan al-Marwazi
born: 465
died: 548
prominence: 1
fields:
  - physician
  - astronomer
regions:
  - khurasan
aliases:
  full:
    - الحسن بن علي بن محمد بن إبراهيم بن أحمد
  kunya:
    - أبو علي
  nisba:
    - المروزي
    - البخاري
sources:
  - work: kahhala
    at: 3/260
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
      - died
  - work: fihrist
    at: person_61258238
    for:
      - name
review:
  status: model-labelled
