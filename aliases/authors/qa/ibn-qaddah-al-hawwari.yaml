id: ibn-qaddah-al-hawwari
name:
  ar: ابن قداح الهواري
  en: Ibn Qaddah al-Hawwari
died: 734
prominence: 1
school: maliki
aliases:
  known-as:
    - ابن قداح
  ism:
    - عمر
  kunya:
    - أبو علي
ids:
  shamela: 1691
  openiti: 0734IbnQaddahHawari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
