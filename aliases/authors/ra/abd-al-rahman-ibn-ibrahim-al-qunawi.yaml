id: abd-al-rahman-ibn-ibrahim-al-qunawi
name:
  ar: عبد الرحمن بن إبراهيم القونوي
  en: Abd al-Rahman ibn Ibrahim al-Qunawi
  translit: ʻAbd al-Raḥmān ibn Ibrāhīm al-Qūnawī
died: 972
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحمن بن إبراهيم
  nisba:
    - القرماني
sources:
  - work: kahhala
    at: 5/114
    for:
      - name
      - died
  - work: hadiyya
    at: 1/545
    for:
      - name
      - died
review:
  status: model-labelled
