id: ismail-ibn-ibrahim-al-qarrab
name:
  ar: إسماعيل بن إبراهيم القراب
  en: Isma'il ibn Ibrahim al-Qarrab
  translit: Ismāʻīl ibn Ibrāhīm al-Qarrāb
died: 414
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - khurasan
aliases:
  full:
    - إسماعيل بن إبراهيم بن محمد
  kunya:
    - أبو محمد
  nisba:
    - السرخسي
    - الهروي
sources:
  - work: kahhala
    at: 2/256
    for:
      - name
      - died
  - work: hadiyya
    at: 1/209
    for:
      - name
      - died
review:
  status: model-labelled
