id: al-nadr-ibn-shumayl
name:
  ar: النضر بن شميل
  en: al-Nadr ibn Shumayl
  translit: al-Naḍr ibn Shumayl
born: 122
died: 204
prominence: 2
fields:
  - philologist
  - traditionist
regions:
  - iraq
  - khurasan
aliases:
  full:
    - النضر بن شميل بن خرشة
  kunya:
    - أبو الحسن
  nisba:
    - المازني
    - التميمي
    - البصري
ids:
  tdv: nadr-b-sumeyl
sources:
  - work: kahhala
    at: 13/101
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/494
    for:
      - name
      - died
  - work: tdv
    at: nadr-b-sumeyl
    for:
      - name
      - born
      - died
review:
  status: model-labelled
