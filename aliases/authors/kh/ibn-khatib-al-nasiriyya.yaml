id: ibn-khatib-al-nasiriyya
name:
  ar: ابن خطيب الناصرية
  en: Ibn Khatib al-Nasiriyya
  translit: Ibn Khaṭīb al-Nāṣirīyah
born: 774
died: 843
prominence: 2
school: shafii
fields:
  - historian
  - jurist
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن سعد
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الجبريني
    - الحلبي
ids:
  openiti: 0843IbnKhatibNasiriyya
  tdv: ibn-hatib-en-nasiriyye
sources:
  - work: kahhala
    at: 7/200
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/731
    for:
      - name
      - died
  - work: openiti
    at: 0843IbnKhatibNasiriyya
    for:
      - name
      - died
  - work: tdv
    at: ibn-hatib-en-nasiriyye
    for:
      - name
      - born
      - died
review:
  status: model-labelled
