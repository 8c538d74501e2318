id: alam-al-din-al-sakhawi
name:
  ar: علم الدين السخاوي
  en: Alam al-Din al-Sakhawi
born: 558
died: 643
prominence: 2
school: shafii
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
  - work: kahhala
    at: 7/209
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/708
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: علم الدين السخاوي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sehavi-alemuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
