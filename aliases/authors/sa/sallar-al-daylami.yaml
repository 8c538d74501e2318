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
sources:
  - work: kahhala
    at: 4/79
    for:
      - name
    says:
      died: 463
  - work: kahhala
    at: 4/235
    for:
      - name
    says:
      died: 463
  - work: hadiyya
    at: 1/380
    says:
      died: 463
review:
  status: model-labelled
