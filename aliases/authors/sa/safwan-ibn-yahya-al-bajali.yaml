id: safwan-ibn-yahya-al-bajali
name:
  ar: صفوان بن يحيى البجلي
  en: Safwan ibn Yahya al-Bajali
died: 210
prominence: 2
tradition: twelver
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 5/20
    for:
      - name
      - died
  - work: hadiyya
    at: 1/427
    for:
      - name
      - died
review:
  status: model-labelled
