id: al-shabushti
name:
  ar: الشابشتي
  en: al-Shabushti
died: 388
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي بن محمد
  kunya:
    - أبو الحسن
ids:
  shamela: 819
  openiti: 0388Shabushti
  tdv: sabusti
sources:
  - work: kahhala
    at: 7/202
    for:
      - name
    says:
      died: 390
  - work: hadiyya
    at: 1/684
    for:
      - name
    says:
      died: 390
  - work: tdv
    at: sabusti
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
