id: dhihni-al-baghdadi
name:
  ar: ذهني البغدادي
  en: Dhihni al-Baghdadi
died: 1023
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - نجف زاده
  full:
    - عبد الجليل بن نجف
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/84
    for:
      - name
      - died
  - work: hadiyya
    at: 1/500
    for:
      - name
      - died
review:
  status: model-labelled
