id: yusuf-ibn-ahmad-al-hallaj
name:
  ar: يوسف بن أحمد الحلاج
  en: Yusuf ibn Ahmad al-Hallaj
died: 811
prominence: 1
aliases:
  full:
    - يوسف بن أحمد
  laqab:
    - جمال الدين
sources:
  - work: kahhala
    at: 13/270
    for:
      - name
      - died
  - work: hadiyya
    at: 2/558
    for:
      - name
      - died
review:
  status: model-labelled
