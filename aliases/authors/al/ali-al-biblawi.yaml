id: ali-al-biblawi
name:
  ar: علي الببلاوي
  en: Ali al-Biblawi
  translit: ʻAlī al-Biblāwī
born: 1251
died: 1323
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن أحمد
  nisba:
    - الحسيني
    - الإدريسي
sources:
  - work: kahhala
    at: 7/181
    for:
      - name
      - born
      - died
review:
  status: model-labelled
