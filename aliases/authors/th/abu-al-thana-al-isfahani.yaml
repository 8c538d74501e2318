id: abu-al-thana-al-isfahani
name:
  ar: أبو الثناء الأصبهاني
  en: Abu al-Thana al-Isbahani
died: 749
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
