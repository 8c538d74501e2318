id: ali-al-mili
name:
  ar: علي الميلي
  en: Ali al-Mili
  translit: ʻAlī al-Mīlī
died: 1248
prominence: 1
school: maliki
aliases:
  full:
    - علي بن محمد
  nisba:
    - الجمالي
    - التونسي
sources:
  - work: kahhala
    at: 7/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/773
    for:
      - name
      - died
review:
  status: model-labelled
