id: muhammad-ibn-rashid-al-iraqi
name:
  ar: محمد بن رشيد العراقي
  en: Muhammad ibn Rashid al-Iraqi
born: 1272
died: 1348
prominence: 1
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن رشيد بن محمد بن إدريس بن عبد الوارث
  kunya:
    - أبو عبد الله
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 9/312
    for:
      - name
      - born
      - died
review:
  status: model-labelled
