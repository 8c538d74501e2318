id: safi-al-din-al-khazraji
name:
  ar: صفي الدين الخزرجي
  en: Safi al-Din al-Khazraji
born: 900
died: after 923
prominence: 2
aliases:
  full:
    - أحمد بن عبد الله بن أبي الخير
  laqab:
    - صفي الدين
  nisba:
    - الخزرجي
    - الأنصاري
ids:
  shamela: 1661
  openiti: 0923IbnCabdAllahKhazraji
sources:
  - work: kahhala
    at: 1/288
    for:
      - name
      - born
    says:
      died: 923
review:
  status: model-labelled
