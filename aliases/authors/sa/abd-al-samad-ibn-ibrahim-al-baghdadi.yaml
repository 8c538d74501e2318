id: abd-al-samad-ibn-ibrahim-al-baghdadi
name:
  ar: عبد الصمد بن إبراهيم البغدادي
  en: Abd al-Samad ibn Ibrahim al-Baghdadi
died: 765
prominence: 1
school: hanbali
fields:
  - traditionist
  - preacher
regions:
  - iraq
aliases:
  full:
    - عبد الصمد بن إبراهيم بن خليل
  kunya:
    - أبو أحمد
  laqab:
    - جمال الدين
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 5/233
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/574
    for:
      - name
    says:
      died: 762
review:
  status: model-labelled
