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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
