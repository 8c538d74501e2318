id: aqil-al-qudai
name:
  ar: عقيل القضاعي
  en: Aqil al-Quda'i
died: 608
prominence: 1
aliases:
  full:
    - عقيل بن عطية
  kunya:
    - أبو طالب
    - أبو المجد
  nisba:
    - القضاعي
    - الطرطوشي
    - المراكشي
ids:
  shamela: 2569
  openiti: 0608IbnCutyaQudaciTurtushi
sources:
  - work: kahhala
    at: 6/290
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
