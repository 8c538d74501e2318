id: muhammad-ibn-wallad-al-tamimi
name:
  ar: محمد بن ولاد التميمي
  en: Muhammad ibn Wallad al-Tamimi
  translit: Muḥammad ibn Wallād al-Tamīmī
died: 298
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  known-as:
    - ابن ولاد
  kunya:
    - أبو الحسين
sources:
  - work: kahhala
    at: 12/95
    for:
      - name
      - died
  - work: hadiyya
    at: 2/21
    for:
      - name
      - died
review:
  status: model-labelled
