id: ibrahim-al-riyahi
name:
  ar: إبراهيم الرياحي
  en: Ibrahim al-Riyahi
  translit: Ibrāhīm al-Riyāḥī
born: 1180
died: 1266
prominence: 2
school: maliki
fields:
  - jurist
  - sufi
regions:
  - ifriqiya
aliases:
  full:
    - إبراهيم بن عبد القادر بن أحمد
  kunya:
    - أبو إسحاق
  nisba:
    - التونسي
ids:
  tdv: riyahi
sources:
  - work: kahhala
    at: 1/49
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/42
    for:
      - name
      - died
  - work: tdv
    at: riyahi
    for:
      - name
      - died
review:
  status: model-labelled
