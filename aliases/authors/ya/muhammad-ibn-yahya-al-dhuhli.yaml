id: muhammad-ibn-yahya-al-dhuhli
name:
  ar: محمد بن يحيى الذهلي
  en: Muhammad ibn Yahya al-Dhuhli
  translit: Muḥammad ibn Yaḥyá al-Dhuhlī
born: about 172
died: 258
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 12/105
    for:
      - name
      - died
    says:
      born: 172
  - work: hadiyya
    at: 2/16
    for:
      - name
    says:
      died: 259
  - work: taqrib
    at: "6387"
    for:
      - name
      - died
  - work: tdv
    at: zuhli
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
