id: muhammad-ibn-abd-al-haqq-al-yafrani
name:
  ar: محمد بن عبد الحق اليفرني
  en: Muhammad ibn Abd al-Haqq al-Yafrani
died: 625
prominence: 1
school: maliki
regions:
  - maghrib
aliases:
  full:
    - محمد بن عبد الحق
  nisba:
    - اليفرني
    - التلمساني
ids:
  shamela: 2808
  openiti: 0625IbnCabdHaqqYafurani
sources:
  - work: hadiyya
    at: 2/112
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
