id: al-sabban
name:
  ar: الصبان
  en: al-Sabban
  translit: al-Ṣabbān
died: 1206
prominence: 3
school: shafii
tradition: sunni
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
  tdv: sabban
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
