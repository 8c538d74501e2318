id: abu-al-hasan-al-hassar
name:
  ar: أبو الحسن الحصار
  en: Abu al-Hasan al-Hassar
  translit: Abū al-Ḥasan al-Ḥaṣṣār
died: 611
prominence: 1
school: maliki
fields:
  - jurist
aliases:
  full:
    - علي بن محمد
  nisba:
    - الخزرجي
    - الفاسي
sources:
  - work: kahhala
    at: 7/228
    for:
      - name
      - died
  - work: hadiyya
    at: 1/705
    for:
      - name
      - died
review:
  status: model-labelled
