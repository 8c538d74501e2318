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
review:
  status: model-labelled
