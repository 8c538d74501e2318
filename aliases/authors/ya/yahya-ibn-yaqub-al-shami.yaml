id: yahya-ibn-yaqub-al-shami
name:
  ar: يحيى بن يعقوب الشامي
  en: Yahya ibn Ya'qub al-Shami
  translit: Yaḥyá ibn Yaʻqūb al-Shāmī
died: 1040
prominence: 1
aliases:
  full:
    - يحيى بن يعقوب
  kunya:
    - أبو زكريا
  nisba:
    - القادري
sources:
  - work: kahhala
    at: 13/236
    for:
      - name
      - died
  - work: hadiyya
    at: 2/532
    for:
      - name
      - died
review:
  status: model-labelled
