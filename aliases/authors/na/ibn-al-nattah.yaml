id: ibn-al-nattah
name:
  ar: ابن النطاح
  en: Ibn al-Nattah
  translit: Ibn al-Naṭṭāḥ
died: 252
prominence: 2
fields:
  - historian
  - genealogist
regions:
  - iraq
aliases:
  full:
    - محمد بن صالح بن مهران
  kunya:
    - أبو عبد الله
  nisba:
    - البصري
ids:
  tdv: ibnun-nettah
sources:
  - work: kahhala
    at: 10/88
    for:
      - name
      - died
  - work: hadiyya
    at: 2/15
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nettah
    for:
      - name
      - died
review:
  status: model-labelled
