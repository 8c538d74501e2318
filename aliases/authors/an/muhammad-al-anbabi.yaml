id: muhammad-al-anbabi
name:
  ar: محمد الأنبابي
  en: Muhammad al-Anbabi
  translit: Muḥammad al-Anbābī
born: 1240
died: 1313
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن حسين
ids:
  tdv: inbabi
sources:
  - work: kahhala
    at: 11/209
    for:
      - name
      - born
      - died
  - work: tdv
    at: inbabi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
