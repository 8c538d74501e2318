id: alam-al-din-al-sakhawi
name:
  ar: علم الدين السخاوي
  en: Alam al-Din al-Sakhawi
died: 643
prominence: 2
aliases:
  known-as:
    - علم الدين السخاوي المقرئ
  full:
    - علي بن محمد بن عبد الصمد
  kunya:
    - أبو الحسن
  laqab:
    - علم الدين
  nisba:
    - السخاوي
    - الهمداني
    - المصري
    - الشافعي
ids:
  shamela: 23
  openiti: 0643CaliSakhawi
  wikidata: Q12190429
  tdv: sehavi-alemuddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
