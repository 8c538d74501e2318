id: sallar-al-daylami
name:
  ar: سلار الديلمي
  en: Sallar al-Daylami
died: 448 or 463
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - حمزة بن عبد العزيز
  kunya:
    - أبو يعلى
ids:
  openiti: 0448SallarIbnCabdCaziz
review:
  status: model-labelled
