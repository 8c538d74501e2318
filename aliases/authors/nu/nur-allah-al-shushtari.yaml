id: nur-allah-al-shushtari
name:
  ar: نور الله الشوشتري
  en: Nur Allah al-Shushtari
died: 1019
prominence: 2
school: jafari
tradition: twelver
regions:
  - south-asia
aliases:
  known-as:
    - نور الله التستري
ids:
  openiti: 1019NurAllahTustari
  viaf: "60491736"
review:
  status: model-labelled
