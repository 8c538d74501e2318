id: al-sharawi
name:
  ar: محمد متولي الشعراوي
  en: Muhammad Mutawalli al-Sha'rawi
died: 1419
prominence: 4
aliases:
  known-as:
    - الشعراوي
    - متولي الشعراوي
  nisba:
    - الشعراوي
ids:
  shamela: 17
disagreements:
  - about: died
    shamela: 17
    reason: He died in June 1998, which fell in Safar 1419.
review:
  status: model-labelled
