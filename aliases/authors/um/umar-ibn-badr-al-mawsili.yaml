id: umar-ibn-badr-al-mawsili
name:
  ar: عمر بن بدر الموصلي
  en: Umar ibn Badr al-Mawsili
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
