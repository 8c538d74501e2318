id: muhammad-ibn-ahmad-al-misnawi
name:
  ar: محمد بن أحمد المسناوي
  en: Muhammad ibn Ahmad al-Misnawi
  translit: Muḥammad ibn Aḥmad al-Misnāwī
born: 1072
died: 1136
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الدلائي
ids:
  tdv: misnavi
sources:
  - work: hadiyya
    at: 2/317
    for:
      - name
      - died
  - work: tdv
    at: misnavi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
