id: abd-al-rauf-al-sinkili
name:
  ar: عبد الرؤوف السنكلي
  en: Abd al-Ra'uf al-Sinkili
  translit: ʻAbd al-Raʼūf al-Sinkilī
born: about 1024
died: about 1105
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
regions:
  - southeast-asia
aliases:
  known-as:
    - السنكلي
  full:
    - عبد الرؤوف بن علي
  nisba:
    - السنكلي
    - الفنصوري
    - الجاوي
  regional:
    - Abdurrauf Singkil
    - Syiah Kuala
ids:
  tdv: abdurrauf-es-sinkili
sources:
  - work: tdv
    at: abdurrauf-es-sinkili
    for:
      - name
review:
  status: model-labelled
