id: dawlatshah-al-samarqandi
name:
  ar: دولتشاه السمرقندي
  en: Dawlatshah al-Samarqandi
died: about 900
prominence: 2
regions:
  - khurasan
ids:
  viaf: "79263034"
  tdv: devletsah
sources:
  - work: hadiyya
    at: 1/364
    for:
      - name
    says:
      died: 913
  - work: tdv
    at: devletsah
    for:
      - name
review:
  status: model-labelled
