id: shihab-al-din-al-hinnawi
name:
  ar: شهاب الدين الحناوي
  en: Shihab al-Din al-Hinnawi
  translit: Shihāb al-Dīn al-Ḥinnāwī
died: 848
prominence: 1
school: maliki
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن إبراهيم
  kunya:
    - أبو العباس
  nisba:
    - الفيشي
sources:
  - work: kahhala
    at: 2/62
    for:
      - name
      - died
  - work: hadiyya
    at: 1/127
    for:
      - name
      - died
review:
  status: model-labelled
