id: zaynab-bint-al-kamal
name:
  ar: زينب بنت الكمال
  en: Zaynab bint al-Kamal
died: 740
prominence: 2
regions:
  - syria
aliases:
  full:
    - زينب بنت أحمد بن عبد الرحيم
  nisba:
    - المقدسية
ids:
  openiti: 0740ZaynabBintKamal
review:
  status: model-labelled
