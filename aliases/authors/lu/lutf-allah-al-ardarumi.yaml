id: lutf-allah-al-ardarumi
name:
  ar: لطف الله الأرضرومي
  en: Lutf Allah al-Ardarumi
died: 1202
prominence: 1
school: hanafi
fields:
  - exegete
regions:
  - anatolia
aliases:
  full:
    - لطف الله بن محمد
  nisba:
    - الأرضرومي
sources:
  - work: kahhala
    at: 8/155
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/840
    for:
      - name
      - died
      - school
review:
  status: model-labelled
