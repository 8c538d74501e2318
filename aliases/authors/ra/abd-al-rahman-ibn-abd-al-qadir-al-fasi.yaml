id: abd-al-rahman-ibn-abd-al-qadir-al-fasi
name:
  ar: عبد الرحمن بن عبد القادر الفاسي
  en: Abd al-Rahman ibn Abd al-Qadir al-Fasi
  translit: ʻAbd al-Raḥmān ibn ʻAbd al-Qādir al-Fāsī
born: 1040
died: 1096
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد الرحمن بن عبد القادر بن علي
  kunya:
    - أبو زيد
  nisba:
    - الفهري
ids:
  tdv: fasi-abdurrahman-b-abdulkadir
sources:
  - work: kahhala
    at: 5/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/550
    for:
      - name
      - died
  - work: tdv
    at: fasi-abdurrahman-b-abdulkadir
    for:
      - name
      - died
review:
  status: model-labelled
