id: ammar-ibn-raja
name:
  ar: عمار بن رجاء
  en: Ammar ibn Raja
died: 267
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  kunya:
    - أبو ياسر
  nisba:
    - الأسترابادي
    - التغلبي
sources:
  - work: kahhala
    at: 7/268
    for:
      - name
      - died
  - work: hadiyya
    at: 1/779
    for:
      - name
      - died
review:
  status: model-labelled
