id: muhammad-ibn-umar-al-ghamri
name:
  ar: محمد بن عمر الغمري
  en: Muhammad ibn Umar al-Ghamri
born: 786
died: 849
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن عمر بن أحمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الواسطي
    - الغمري
    - المحلي
sources:
  - work: kahhala
    at: 11/77
    for:
      - name
      - school
  - work: hadiyya
    at: 2/195
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
