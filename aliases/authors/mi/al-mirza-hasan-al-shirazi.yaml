id: al-mirza-hasan-al-shirazi
name:
  ar: الميرزا حسن الشيرازي
  en: al-Mirza Hasan al-Shirazi
  translit: al-Mīrzā Ḥasan al-Shīrāzī
born: 1230
died: 1312
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - المجدد الشيرازي
  full:
    - محمد حسن بن محمود بن إسماعيل
  kunya:
    - أبو محمد
  nisba:
    - الحسيني
ids:
  tdv: hasan-es-sirazi
sources:
  - work: kahhala
    at: 3/292
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 9/220
    for:
      - name
      - born
      - died
  - work: tdv
    at: hasan-es-sirazi
    for:
      - name
      - died
review:
  status: model-labelled
