id: mahmud-ibn-khalil-al-mustari
name:
  ar: محمود بن خليل الموستاري
  en: Mahmud ibn Khalil al-Mustari
died: 1099
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - europe
aliases:
  full:
    - محمود بن خليل
  nisba:
    - الموستاري
    - الرومي
sources:
  - work: kahhala
    at: 12/162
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
