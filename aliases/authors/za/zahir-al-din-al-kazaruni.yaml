id: zahir-al-din-al-kazaruni
name:
  ar: ظهير الدين الكازروني
  en: Zahir al-Din al-Kazaruni
born: 611
died: 697
prominence: 2
school: shafii
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن محمود بن أبي العز بن أحمد
  laqab:
    - ظهير الدين
  nisba:
    - الكازروني
    - البغدادي
sources:
  - work: kahhala
    at: 7/232
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/715
    for:
      - name
      - born
      - school
    says:
      died: 699
review:
  status: model-labelled
