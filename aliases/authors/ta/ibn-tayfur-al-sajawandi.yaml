id: ibn-tayfur-al-sajawandi
name:
  ar: ابن طيفور السجاوندي
  en: Ibn Tayfur al-Sajawandi
died: 560
prominence: 2
aliases:
  known-as:
    - السجاوندي
  full:
    - محمد بن طيفور
  kunya:
    - أبو عبد الله
  nisba:
    - السجاوندي
    - الغزنوي
ids:
  shamela: 2838
  tdv: secavendi-muhammed-b-tayfur
sources:
  - work: kahhala
    at: 10/112
    for:
      - name
      - died
  - work: tdv
    at: secavendi-muhammed-b-tayfur
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
