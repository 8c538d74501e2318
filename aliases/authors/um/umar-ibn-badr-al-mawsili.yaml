id: umar-ibn-badr-al-mawsili
name:
  ar: عمر بن بدر الموصلي
  en: Umar ibn Badr al-Mawsili
born: 557
died: 622
prominence: 2
school: hanafi
aliases:
  full:
    - عمر بن بدر بن سعيد
  kunya:
    - أبو حفص
  laqab:
    - ضياء الدين
  nisba:
    - الموصلي
    - الوراني
ids:
  shamela: 1671
  openiti: 0622IbnBadrDiyaDinMawsili
  tdv: mevsili-omer-b-bedr
sources:
  - work: kahhala
    at: 7/278
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الوراني الموصلي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: mevsili-omer-b-bedr
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
