id: abd-al-rahman-habannaka
name:
  ar: عبد الرحمن حبنكة الميداني
  en: Abd al-Rahman Habannaka al-Maydani
  translit: ʻAbd al-Raḥmān Ḥabannakah al-Maydānī
born: about 1345
died: 1425
prominence: 3
tradition: sunni
fields:
  - theologian
regions:
  - syria
  - hijaz
aliases:
  known-as:
    - عبد الرحمن حبنكة
  full:
    - عبد الرحمن بن حسن حبنكة
  nisba:
    - الميداني
    - الدمشقي
ids:
  shamela: 907
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
