id: ibrahim-ibn-rustam-al-marwazi
name:
  ar: إبراهيم بن رستم المروزي
  en: Ibrahim ibn Rustam al-Marwazi
  translit: Ibrāhīm ibn Rustam al-Marwazī
died: 211
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن رستم
  kunya:
    - أبو بكر
sources:
  - work: kahhala
    at: 1/31
    for:
      - name
      - died
  - work: hadiyya
    at: 1/2
    for:
      - name
      - died
review:
  status: model-labelled
