id: abd-al-rahman-al-suwaydi
name:
  ar: عبد الرحمن السويدي
  en: Abd al-Rahman al-Suwaydi
  translit: ʻAbd al-Raḥmān al-Suwaydī
born: 1134
died: 1200
prominence: 2
school: shafii
fields:
  - historian
  - litterateur
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن عبد الله بن الحسين
  kunya:
    - أبو الخير
  laqab:
    - زين الدين
  nisba:
    - البغدادي
ids:
  tdv: suveydi-abdurrahman-b-abdullah
sources:
  - work: kahhala
    at: 5/149
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/556
    for:
      - name
      - born
      - died
  - work: tdv
    at: suveydi-abdurrahman-b-abdullah
    for:
      - name
      - died
review:
  status: model-labelled
