id: abd-allah-ibn-umar-al-hadrami
name:
  ar: عبد الله بن عمر الحضرمي
  en: Abd Allah ibn Umar al-Hadrami
died: 1265
prominence: 1
school: shafii
aliases:
  full:
    - عبد الله بن عمر بن أبي بكر بن يحيى
  nisba:
    - العلوي
ids:
  shamela: 2480
  openiti: 1265IbnCumarCalawiHadrami
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
