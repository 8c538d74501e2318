id: ibn-al-barraj
name:
  ar: ابن البراج
  en: Ibn al-Barraj
died: 481
prominence: 2
school: jafari
tradition: twelver
regions:
  - syria
aliases:
  full:
    - عبد العزيز بن نحرير بن عبد العزيز
  ism:
    - عبد العزيز
  nisba:
    - الطرابلسي
ids:
  openiti: 0481IbnBarrajTarabulusi
sources:
  - work: kahhala
    at: 5/262
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/578
    for:
      - name
      - died
review:
  status: model-labelled
