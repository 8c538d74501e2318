id: farid-al-din-attar
name:
  ar: فريد الدين العطار
  en: Farid al-Din al-Attar
died: about 618
prominence: 4
aliases:
  known-as:
    - العطار
    - Attar of Nishapur
  full:
    - محمد بن إبراهيم
  kunya:
    - أبو حامد
  laqab:
    - فريد الدين
  nisba:
    - العطار
    - النيسابوري
review:
  status: model-labelled
