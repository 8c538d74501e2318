id: abu-abd-allah-al-zubayri
name:
  ar: أبو عبد الله الزبيري
  en: Abu Abd Allah al-Zubayri
  translit: Abū ʻAbd Allāh al-Zubayrī
died: 317
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الزبير بن أحمد بن سليمان
  nisba:
    - البصري
ids:
  openiti: 0318IbnAhmadZubayri
sources:
  - work: kahhala
    at: 1/237
    for:
      - name
    says:
      died: before 317
  - work: kahhala
    at: 4/179
    for:
      - name
      - died
  - work: hadiyya
    at: 1/373
    for:
      - name
      - died
  - work: openiti
    at: 0318IbnAhmadZubayri
    for:
      - name
review:
  status: model-labelled
