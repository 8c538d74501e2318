id: muhammad-husayn-al-dhahabi
name:
  ar: محمد حسين الذهبي
  en: Muhammad Husayn al-Dhahabi
died: 1397
prominence: 2
aliases:
  full:
    - محمد السيد حسين
  nisba:
    - الذهبي
ids:
  shamela: 38
  tdv: zehebi-muhammed-huseyin
sources:
  - work: takmila
    at: "474"
    for:
      - name
      - died
  - work: tdv
    at: zehebi-muhammed-huseyin
    for:
      - name
disagreements:
  - about: died
    shamela: 38
    reason: He was killed in July 1977, which fell in 1397.
review:
  status: model-labelled
