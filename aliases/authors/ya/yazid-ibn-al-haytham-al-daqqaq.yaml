id: yazid-ibn-al-haytham-al-daqqaq
name:
  ar: يزيد بن الهيثم الدقاق
  en: Yazid ibn al-Haytham al-Daqqaq
  translit: Yazīd ibn al-Haytham al-Daqqāq
died: 284
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن طهمان
  full:
    - يزيد بن الهيثم
  kunya:
    - أبو خالد
ids:
  openiti: 0284YazidIbnHaythamDaqqaq
sources:
  - work: openiti
    at: 0284YazidIbnHaythamDaqqaq
    for:
      - name
      - died
review:
  status: model-labelled
