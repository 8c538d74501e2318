id: ibrahim-ibn-wali-al-maqdisi
name:
  ar: إبراهيم بن والي المقدسي
  en: Ibrahim ibn Wali al-Maqdisi
  translit: Ibrāhīm ibn Wālī al-Maqdisī
died: 960
prominence: 1
school: hanafi
regions:
  - palestine
aliases:
  full:
    - إبراهيم بن والي بن نصر
  laqab:
    - برهان الدين
  nisba:
    - الغزي
sources:
  - work: kahhala
    at: 1/124
    for:
      - name
      - died
  - work: hadiyya
    at: 1/27
    for:
      - name
      - died
review:
  status: model-labelled
