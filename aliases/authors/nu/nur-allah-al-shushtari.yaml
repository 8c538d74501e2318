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
sources:
  - work: kahhala
    at: 13/122
    for:
      - name
      - died
  - work: hadiyya
    at: 2/498
    for:
      - died
review:
  status: model-labelled
