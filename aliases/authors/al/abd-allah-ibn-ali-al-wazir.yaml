id: abd-allah-ibn-ali-al-wazir
name:
  ar: عبد الله بن علي الوزير
  en: Abd Allah ibn Ali al-Wazir
born: 1074
died: 1147
prominence: 1
regions:
  - yemen
aliases:
  known-as:
    - الوزير الصنعاني
  full:
    - عبد الله بن علي بن أحمد بن محمد
ids:
  shamela: 1727
  openiti: 1147CabdAllahSancani
  tdv: abdullah-b-ali-el-vezir
sources:
  - work: kahhala
    at: 6/86
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/482
    for:
      - name
      - died
  - work: tdv
    at: abdullah-b-ali-el-vezir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
