id: abd-allah-al-shabrawi
name:
  ar: عبد الله الشبراوي
  en: Abd Allah al-Shabrawi
  translit: ʻAbd Allāh al-Shabrāwī
died: 1171
prominence: 2
school: shafii
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن عامر
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
ids:
  tdv: sebravi
sources:
  - work: kahhala
    at: 6/124
    for:
      - name
      - died
  - work: hadiyya
    at: 1/483
    for:
      - name
      - died
  - work: tdv
    at: sebravi
    for:
      - name
      - died
review:
  status: model-labelled
