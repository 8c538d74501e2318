id: ibrahim-ibn-masum-al-qazwini
name:
  ar: إبراهيم بن معصوم القزويني
  en: Ibrahim ibn Ma'sum al-Qazwini
born: 1065
died: 1145
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - إبراهيم بن معصوم بن فصيح
  nisba:
    - التبريزي
    - القزويني
    - الحسيني
sources:
  - work: kahhala
    at: 1/114
    for:
      - name
      - born
      - died
review:
  status: model-labelled
