id: abd-al-rahman-ibn-isa-al-hamadhani
name:
  ar: عبد الرحمن بن عيسى الهمذاني
  en: Abd al-Rahman ibn Isa al-Hamadhani
  translit: ʻAbd al-Raḥmān ibn ʻĪsá al-Hamadhānī
died: about 320
prominence: 2
fields:
  - philologist
  - litterateur
aliases:
  full:
    - عبد الرحمن بن عيسى بن حماد
  kunya:
    - أبو الحسن
ids:
  tdv: abdurrahman-el-hemedani
sources:
  - work: kahhala
    at: 5/163
    for:
      - name
    says:
      died: 320
  - work: tdv
    at: abdurrahman-el-hemedani
    for:
      - name
review:
  status: model-labelled
