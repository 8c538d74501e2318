id: izz-al-din-ibn-shaddad
name:
  ar: عز الدين ابن شداد
  en: Izz al-Din Ibn Shaddad
born: 613
died: 684
prominence: 2
regions:
  - syria
  - egypt
aliases:
  full:
    - محمد بن علي بن إبراهيم
  kunya:
    - أبو عبد الله
  laqab:
    - عز الدين
  nisba:
    - الأنصاري
    - الحلبي
ids:
  shamela: 778
  openiti: 0684IbnShaddad
  tdv: ibn-seddad-izzeddin
sources:
  - work: kahhala
    at: 10/299
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-seddad-izzeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
