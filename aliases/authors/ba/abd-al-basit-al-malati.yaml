id: abd-al-basit-al-malati
name:
  ar: عبد الباسط الملطي
  en: Abd al-Basit al-Malati
born: 844
died: 920
prominence: 2
school: hanafi
aliases:
  full:
    - عبد الباسط بن خليل بن شاهين
  laqab:
    - زين الدين
ids:
  shamela: 1717
  openiti: 0920IbnKhalilZaynDinMalati
  tdv: abdulbasit-el-malati
sources:
  - work: kahhala
    at: 5/68
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/494
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: abdulbasit-el-malati
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
