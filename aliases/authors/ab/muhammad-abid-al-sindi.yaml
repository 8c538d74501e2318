id: muhammad-abid-al-sindi
name:
  ar: محمد عابد السندي
  en: Muhammad Abid al-Sindi
  translit: Muḥammad ʻĀbid al-Sindī
died: 1257
prominence: 2
school: hanafi
fields:
  - traditionist
  - jurist
regions:
  - hijaz
  - yemen
aliases:
  full:
    - محمد عابد بن أحمد
  nisba:
    - الأنصاري
    - المدني
ids:
  tdv: sindi-muhammed-abid
sources:
  - work: kahhala
    at: 10/113
    for:
      - name
      - died
  - work: hadiyya
    at: 2/370
    for:
      - name
      - died
  - work: tdv
    at: sindi-muhammed-abid
    for:
      - name
      - died
review:
  status: model-labelled
