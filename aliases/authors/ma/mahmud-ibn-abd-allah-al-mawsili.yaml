id: mahmud-ibn-abd-allah-al-mawsili
name:
  ar: محمود بن عبد الله الموصلي
  en: Mahmud ibn Abd Allah al-Mawsili
died: 1082
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمود بن عبد الله
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 12/177
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/416
    for:
      - name
      - died
      - school
review:
  status: model-labelled
