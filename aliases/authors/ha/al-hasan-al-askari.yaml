id: al-hasan-al-askari
name:
  ar: الحسن العسكري
  en: al-Hasan al-Askari
  translit: al-Ḥasan al-ʻAskarī
born: 232
died: 260
prominence: 4
regions:
  - iraq
aliases:
  full:
    - الحسن بن علي بن محمد
  kunya:
    - أبو محمد
ids:
  openiti: 0260ImamCaskari
  viaf: "96972070"
  tdv: hasan-el-askeri-hasan-b-ali
sources:
  - work: kahhala
    at: 3/261
    for:
      - name
      - died
    says:
      born: 231
  - work: tdv
    at: hasan-el-askeri-hasan-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
