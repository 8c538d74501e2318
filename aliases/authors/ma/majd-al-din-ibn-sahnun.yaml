id: majd-al-din-ibn-sahnun
name:
  ar: مجد الدين ابن سحنون
  en: Majd al-Din Ibn Sahnun
  translit: Majd al-Dīn Ibn Saḥnūn
died: 694
prominence: 1
school: hanafi
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن أحمد
  nisba:
    - التنوخي
    - الدمشقي
sources:
  - work: kahhala
    at: 6/219
    for:
      - name
      - died
  - work: hadiyya
    at: 1/638
    for:
      - name
      - died
review:
  status: model-labelled
