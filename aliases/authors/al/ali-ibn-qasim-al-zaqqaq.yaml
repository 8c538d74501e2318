id: ali-ibn-qasim-al-zaqqaq
name:
  ar: علي بن قاسم الزقاق
  en: Ali ibn Qasim al-Zaqqaq
  translit: ʻAlī ibn Qāsim al-Zaqqāq
died: 912
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - علي بن قاسم بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - التجيبي
    - الفاسي
ids:
  openiti: 0912CaliIbnQasimZaqqaq
  tdv: zekkak
sources:
  - work: kahhala
    at: 7/169
    for:
      - name
      - died
  - work: hadiyya
    at: 1/740
    for:
      - name
      - died
  - work: openiti
    at: 0912CaliIbnQasimZaqqaq
    for:
      - name
      - died
  - work: tdv
    at: zekkak
    for:
      - name
      - died
review:
  status: model-labelled
