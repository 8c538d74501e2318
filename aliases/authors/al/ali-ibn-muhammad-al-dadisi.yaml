id: ali-ibn-muhammad-al-dadisi
name:
  ar: علي بن محمد الدادسي
  en: Ali ibn Muhammad al-Dadisi
died: 11th century
prominence: 1
fields:
  - astronomer
regions:
  - morocco
aliases:
  full:
    - علي بن محمد بن أبي القاسم بن إبراهيم بن علي
  nisba:
    - الدادسي
    - المغربي
sources:
  - work: kahhala
    at: 7/226
    for:
      - name
    says:
      died: 1075
  - work: hadiyya
    at: 1/760
    for:
      - name
    says:
      died: about 1075
review:
  status: model-labelled
