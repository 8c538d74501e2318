id: ibn-zuhr-al-hafid
name:
  ar: ابن زهر الحفيد
  en: Ibn Zuhr al-Hafid
  translit: Ibn Zuhr al-Ḥafīd
died: 595
prominence: 2
fields:
  - physician
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن زهر
  full:
    - محمد بن عبد الملك بن زهر
  kunya:
    - أبو بكر
  nisba:
    - الإيادي
sources:
  - work: kahhala
    at: 10/257
    for:
      - name
      - died
  - work: hadiyya
    at: 2/104
    for:
      - name
      - died
review:
  status: model-labelled
