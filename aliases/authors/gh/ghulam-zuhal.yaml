id: ghulam-zuhal
name:
  ar: غلام زحل
  en: Ghulam Zuhal
  translit: Ghulām Zuḥal
died: 376
prominence: 2
fields:
  - astronomer
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن الحسن
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  tdv: abdullah-b-hasan-el-bagdadi
sources:
  - work: kahhala
    at: 6/238
    for:
      - name
      - died
  - work: hadiyya
    at: 1/647
    for:
      - name
      - died
  - work: tdv
    at: abdullah-b-hasan-el-bagdadi
    for:
      - name
      - died
review:
  status: model-labelled
