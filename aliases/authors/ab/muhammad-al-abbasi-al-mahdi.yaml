id: muhammad-al-abbasi-al-mahdi
name:
  ar: محمد العباسي المهدي
  en: Muhammad al-Abbasi al-Mahdi
  translit: Muḥammad al-ʻAbbāsī al-Mahdī
born: 1243
died: 1315
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد أمين بن محمد المهدي
sources:
  - work: kahhala
    at: 10/121
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 11/193
    for:
      - name
      - born
      - died
review:
  status: model-labelled
