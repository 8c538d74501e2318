id: abu-dharr-al-khushani
name:
  ar: أبو ذر الخشني
  en: Abu Dharr al-Khushani
born: 534
died: 604
prominence: 2
aliases:
  known-as:
    - ابن أبي الركب
  full:
    - مصعب بن محمد بن مسعود
  kunya:
    - أبو ذر
  nisba:
    - الخشني
    - الجياني
ids:
  shamela: 1275
  openiti: 0604AbuDharrKhushani
sources:
  - work: kahhala
    at: 12/292
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/465
    for:
      - name
      - died
  - work: zirikli
    at: أبو ذر الخشني
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
