id: al-hasan-ibn-mahbub-al-sarrad
name:
  ar: الحسن بن محبوب السراد
  en: al-Hasan ibn Mahbub al-Sarrad
born: 149
died: 224
prominence: 2
tradition: twelver
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - الحسن بن محبوب
  full:
    - الحسن بن محبوب بن وهب بن جعفر بن وهب
  kunya:
    - أبو علي
  nisba:
    - البجلي
    - الكوفي
sources:
  - work: kahhala
    at: 3/273
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/266
    for:
      - name
      - died
review:
  status: model-labelled
