id: nasir-al-din-ibn-al-furat
name:
  ar: ناصر الدين ابن الفرات
  en: Nasir al-Din Ibn al-Furat
  translit: Nāṣir al-Dīn Ibn al-Furāt
born: 735
died: 807
prominence: 3
school: hanafi
fields:
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن الفرات
  full:
    - محمد بن عبد الرحيم بن علي
  nisba:
    - المصري
ids:
  openiti: 0807IbnFurat
sources:
  - work: kahhala
    at: 10/159
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0807IbnFurat
    for:
      - name
      - died
review:
  status: model-labelled
