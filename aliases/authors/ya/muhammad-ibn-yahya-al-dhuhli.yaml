id: muhammad-ibn-yahya-al-dhuhli
name:
  ar: محمد بن يحيى الذهلي
  en: Muhammad ibn Yahya al-Dhuhli
  translit: Muḥammad ibn Yaḥyá al-Dhuhlī
born: about 172
died: 258
prominence: 3
tradition: sunni
regions:
  - khurasan
teachers:
  - abd-al-razzaq-al-sanani
aliases:
  full:
    - محمد بن يحيى بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الذهلي
    - النيسابوري
ids:
  shamela: 2208
  openiti: 0258IbnYahyaNaysaburi
  tdv: zuhli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
