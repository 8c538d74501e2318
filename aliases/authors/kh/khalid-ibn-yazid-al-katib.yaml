id: khalid-ibn-yazid-al-katib
name:
  ar: خالد بن يزيد الكاتب
  en: Khalid ibn Yazid al-Katib
died: about 269
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - خالد الكاتب
ids:
  tdv: halid-b-yezid-el-katib
sources:
  - work: tdv
    at: halid-b-yezid-el-katib
    for:
      - name
review:
  status: model-labelled
