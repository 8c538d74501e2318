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
  ism:
    - عبد العزيز
  nisba:
    - الطرابلسي
ids:
  openiti: 0481IbnBarrajTarabulusi
review:
  status: model-labelled
