id: ibn-abbad-al-rundi
name:
  ar: ابن عباد الرندي
  en: Ibn Abbad al-Rundi
  translit: Ibn ʻAbbād al-Rundī
born: 733
died: 792
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - morocco
teachers:
  - al-sharif-al-tilimsani
aliases:
  full:
    - محمد بن إبراهيم بن عباد
  kunya:
    - أبو عبد الله
  nisba:
    - النفزي
    - الرندي
  exonym:
    - Ibn Abbad of Ronda
ids:
  viaf: "20480585"
  tdv: ibn-abbad-er-rundi
sources:
  - work: kahhala
    at: 8/207
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/174
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-abbad-er-rundi
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
