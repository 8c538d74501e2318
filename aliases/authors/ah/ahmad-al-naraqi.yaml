id: ahmad-al-naraqi
name:
  ar: أحمد النراقي
  en: Ahmad al-Naraqi
born: 1185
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
  - work: kahhala
    at: 2/162
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/185
    for:
      - name
    says:
      died: 1244
  - work: tdv
    at: neraki-molla-ahmed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
