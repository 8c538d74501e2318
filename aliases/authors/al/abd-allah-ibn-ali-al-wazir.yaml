id: abd-allah-ibn-ali-al-wazir
name:
  ar: عبد الله بن علي الوزير
  en: Abd Allah ibn Ali al-Wazir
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
