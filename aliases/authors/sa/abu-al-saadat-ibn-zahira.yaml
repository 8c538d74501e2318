id: abu-al-saadat-ibn-zahira
name:
  ar: أبو السعادات ابن ظهيرة
  en: Abu al-Sa'adat Ibn Zahira
  translit: Abū al-Saʻādāt Ibn Ẓahīrah
born: 795
died: 861
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن محمد بن محمد
  laqab:
    - جلال الدين
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 11/274
    for:
      - name
      - born
      - died
review:
  status: model-labelled
