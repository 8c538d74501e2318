id: mahmud-al-mujtahid-al-dimashqi
name:
  ar: محمود المجتهد الدمشقي
  en: Mahmud al-Mujtahid al-Dimashqi
died: 1067
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - محمود بن أبي بكر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/155
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/415
    for:
      - name
      - died
      - school
review:
  status: model-labelled
