id: abd-allah-al-shinshawri
name:
  ar: عبد الله الشنشوري
  en: Abd Allah al-Shinshawri
  translit: ʻAbd Allāh al-Shinshawrī
born: 935
died: 999
prominence: 2
school: shafii
fields:
  - jurist
  - mathematician
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن عبد الله
  laqab:
    - جمال الدين
  nisba:
    - العجمي
ids:
  tdv: sinsevri
sources:
  - work: kahhala
    at: 6/128
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/473
    for:
      - name
      - died
  - work: tdv
    at: sinsevri
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90055619
    for:
      - name
review:
  status: model-labelled
