id: umar-al-yafi
name:
  ar: عمر اليافي
  en: Umar al-Yafi
  translit: ʻUmar al-Yāfī
born: 1173
died: 1233
prominence: 2
school: hanafi
fields:
  - sufi
  - poet
regions:
  - syria
aliases:
  full:
    - عمر بن محمد بن محمد
  kunya:
    - أبو الوفاء
  nisba:
    - البكري
sources:
  - work: kahhala
    at: 7/318
    for:
      - name
      - born
      - died
review:
  status: model-labelled
