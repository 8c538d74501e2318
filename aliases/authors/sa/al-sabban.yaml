id: al-sabban
name:
  ar: الصبان
  en: al-Sabban
  translit: al-Ṣabbān
died: 1206
prominence: 3
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو العرفان
  nisba:
    - الصبان
    - المصري
    - الشافعي
ids:
  shamela: 915
  openiti: 1206IbnCaliSabbanShafici
  viaf: "314844967"
  tdv: sabban
sources:
  - work: kahhala
    at: 11/17
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/349
    for:
      - name
      - died
    says:
      school: hanafi
  - work: tdv
    at: sabban
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
