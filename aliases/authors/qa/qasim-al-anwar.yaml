id: qasim-al-anwar
name:
  ar: قاسم الأنوار
  en: Qasim al-Anwar
died: 837
prominence: 2
regions:
  - khurasan
ids:
  viaf: "16602675"
  tdv: kasim-i-envar
sources:
  - work: hadiyya
    at: 1/731
    for:
      - name
      - died
  - work: tdv
    at: kasim-i-envar
    for:
      - name
      - died
review:
  status: model-labelled
