id: ahmad-al-naraqi
name:
  ar: أحمد النراقي
  en: Ahmad al-Naraqi
died: 1245
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  full:
    - أحمد بن محمد مهدي
ids:
  openiti: 1244AhmadNaraqi
  tdv: neraki-molla-ahmed
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
