id: sharaf-al-din-al-dimyati
name:
  ar: شرف الدين الدمياطي
  en: Sharaf al-Din al-Dimyati
born: 613
died: 705
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  known-as:
    - عبد المؤمن بن خلف الدمياطي
    - الحافظ الدمياطي
  full:
    - عبد المؤمن بن خلف
  kunya:
    - أبو محمد
ids:
  shamela: 1872
  openiti: 0705SharafDinDimyati
  tdv: dimyati-abdulmumin-b-halef
sources:
  - work: kahhala
    at: 6/197
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/631
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: عبد المؤمن بن خلف الدمياطي
    for:
      - name
      - born
      - died
  - work: tdv
    at: dimyati-abdulmumin-b-halef
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
