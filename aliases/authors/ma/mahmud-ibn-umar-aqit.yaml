id: mahmud-ibn-umar-aqit
name:
  ar: محمود بن عمر أقيت
  en: Mahmud ibn Umar Aqit
  translit: Maḥmūd ibn ʻUmar Aqīt
died: 955
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - west-africa
aliases:
  full:
    - محمود بن عمر
  kunya:
    - أبو الثناء
  nisba:
    - الصنهاجي
    - التنبكتي
sources:
  - work: kahhala
    at: 12/185
    for:
      - name
      - died
review:
  status: model-labelled
