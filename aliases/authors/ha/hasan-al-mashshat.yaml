id: hasan-al-mashshat
name:
  ar: حسن المشاط
  en: Hasan al-Mashshat
born: 1317
died: 1399
prominence: 2
school: maliki
regions:
  - hijaz
aliases:
  full:
    - حسن بن محمد
ids:
  shamela: 1362
sources:
  - work: takmila
    at: "149"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
