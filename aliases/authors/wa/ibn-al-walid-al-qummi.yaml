id: ibn-al-walid-al-qummi
name:
  ar: ابن الوليد القمي
  en: Ibn al-Walid al-Qummi
  translit: Ibn al-Walīd al-Qummī
died: 343
prominence: 2
tradition: twelver
fields:
  - traditionist
  - jurist
regions:
  - iran
aliases:
  full:
    - محمد بن الحسن بن أحمد بن الوليد
  kunya:
    - أبو جعفر
sources:
  - work: kahhala
    at: 9/183
    for:
      - name
      - died
  - work: hadiyya
    at: 2/41
    for:
      - name
      - died
review:
  status: model-labelled
