id: ibn-bint-al-maylaq
name:
  ar: ابن بنت الميلق
  en: Ibn Bint al-Maylaq
  translit: Ibn Bint al-Maylaq
born: 731
died: 797
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الدائم بن محمد
  laqab:
    - ناصر الدين
  nisba:
    - الشاذلي
ids:
  openiti: 0797IbnBintMaylaq
sources:
  - work: kahhala
    at: 10/131
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/175
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0797IbnBintMaylaq
    for:
      - name
      - died
review:
  status: model-labelled
