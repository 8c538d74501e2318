id: fatima-al-zahra
name:
  ar: فاطمة الزهراء
  en: Fatima al-Zahra
  translit: Fāṭimah al-Zahrāʼ
died: 11
prominence: 5
regions:
  - hijaz
aliases:
  full:
    - فاطمة بنت محمد
ids:
  tdv: fatima
sources:
  - work: taqrib
    at: "8650"
    for:
      - name
  - work: tdv
    at: fatima
    for:
      - died
review:
  status: model-labelled
