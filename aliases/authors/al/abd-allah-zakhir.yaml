id: abd-allah-zakhir
name:
  ar: عبد الله زاخر
  en: Abd Allah Zakhir
born: 1095
died: 1161
prominence: 1
tradition: christian
fields:
  - theologian
regions:
  - syria
aliases:
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 6/54
    for:
      - name
      - born
      - died
review:
  status: model-labelled
