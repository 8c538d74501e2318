id: al-muhaqqiq-al-hilli
name:
  ar: المحقق الحلي
  en: al-Muhaqqiq al-Hilli
  translit: al-Muḥaqqiq al-Ḥillī
born: 602
died: 676
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - الحلي
    - المحقق الأول
  full:
    - جعفر بن الحسن بن يحيى بن سعيد
  kunya:
    - أبو القاسم
  laqab:
    - نجم الدين
  nisba:
    - الحلي
    - الهذلي
ids:
  viaf: "90059858"
  lc: n88259632
  tdv: hilli-muhakkik
note: Twelver jurist of Hilla, uncle and teacher of al-Allama al-Hilli.
sources:
  - work: kahhala
    at: 3/137
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/254
    for:
      - name
      - born
      - died
  - work: tdv
    at: hilli-muhakkik
    for:
      - name
      - born
      - died
review:
  status: model-labelled
