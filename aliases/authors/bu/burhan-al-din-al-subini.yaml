id: burhan-al-din-al-subini
name:
  ar: برهان الدين السوبيني
  en: Burhan al-Din al-Subini
  translit: Burhān al-Dīn al-Sūbīnī
died: 858
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - إبراهيم بن عمر بن إبراهيم
  nisba:
    - الطرابلسي
sources:
  - work: kahhala
    at: 1/37
    for:
      - name
      - died
  - work: kahhala
    at: 1/70
    for:
      - name
      - died
  - work: hadiyya
    at: 1/20
    for:
      - name
      - died
review:
  status: model-labelled
