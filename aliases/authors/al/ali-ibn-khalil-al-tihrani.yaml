id: ali-ibn-khalil-al-tihrani
name:
  ar: علي بن خليل الطهراني
  en: Ali ibn Khalil al-Tihrani
born: 1226
died: 1297 or 1296
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن خليل
  nisba:
    - الطهراني
sources:
  - work: kahhala
    at: 7/88
    for:
      - name
      - born
    says:
      died: 1296
review:
  status: model-labelled
