id: hammuda-ibn-abd-al-aziz
name:
  ar: حمودة بن عبد العزيز
  en: Hammuda ibn Abd al-Aziz
  translit: Ḥammūdah ibn ʻAbd al-ʻAzīz
died: 1202
prominence: 2
fields:
  - historian
  - statesman
regions:
  - ifriqiya
aliases:
  kunya:
    - أبو محمد
  nisba:
    - التونسي
ids:
  tdv: el-hac-hammude
sources:
  - work: kahhala
    at: 4/82
    for:
      - name
      - died
  - work: hadiyya
    at: 1/338
    for:
      - name
      - died
  - work: tdv
    at: el-hac-hammude
    for:
      - name
      - died
review:
  status: model-labelled
