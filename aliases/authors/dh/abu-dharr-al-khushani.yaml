id: abu-dharr-al-khushani
name:
  ar: أبو ذر الخشني
  en: Abu Dharr al-Khushani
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
