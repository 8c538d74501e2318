id: abu-bakr-ibn-khalaf-al-shirazi
name:
  ar: أبو بكر بن خلف الشيرازي
  en: Abu Bakr ibn Khalaf al-Shirazi
died: 487
prominence: 1
regions:
  - khurasan
teachers:
  - al-hakim-al-naysaburi
aliases:
  full:
    - أحمد بن علي بن عبد الله بن عمر بن خلف
  kunya:
    - أبو بكر
  nisba:
    - الشيرازي
    - النيسابوري
ids:
  shamela: 2195
  openiti: 0487IbnCaliShirazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
