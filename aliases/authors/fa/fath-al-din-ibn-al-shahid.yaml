id: fath-al-din-ibn-al-shahid
name:
  ar: فتح الدين ابن الشهيد
  en: Fath al-Din Ibn al-Shahid
  translit: Fatḥ al-Dīn Ibn al-Shahīd
died: 793
prominence: 2
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن إبراهيم
  nisba:
    - النابلسي
    - الدمشقي
sources:
  - work: kahhala
    at: 8/218
    for:
      - name
      - died
  - work: hadiyya
    at: 2/174
    for:
      - name
      - died
review:
  status: model-labelled
