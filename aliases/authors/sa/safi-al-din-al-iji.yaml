id: safi-al-din-al-iji
name:
  ar: صفي الدين الإيجي
  en: Safi al-Din al-Iji
born: 782
died: 864
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - iran
  - hijaz
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الله بن محمد بن عبد الله
  kunya:
    - أبو الفضل
  laqab:
    - صفي الدين
  nisba:
    - الحسيني
    - الإيجي
    - المكي
sources:
  - work: kahhala
    at: 5/181
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/532
    for:
      - name
      - died
      - school
review:
  status: model-labelled
