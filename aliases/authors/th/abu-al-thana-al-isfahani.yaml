id: abu-al-thana-al-isfahani
name:
  ar: أبو الثناء الأصبهاني
  en: Abu al-Thana al-Isbahani
born: 674
died: 749
prominence: 2
school: shafii
aliases:
  full:
    - محمود بن عبد الرحمن بن أحمد
  kunya:
    - أبو الثناء
  laqab:
    - شمس الدين
  nisba:
    - الأصبهاني
    - الأصفهاني
    - الشافعي
ids:
  shamela: 1949
  openiti: 0749AbuThanaIsbahani
  tdv: isfahani-mahmud-b-abdurrahman
sources:
  - work: kahhala
    at: 12/173
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/409
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: isfahani-mahmud-b-abdurrahman
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
