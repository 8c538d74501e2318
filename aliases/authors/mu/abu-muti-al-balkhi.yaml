id: abu-muti-al-balkhi
name:
  ar: أبو مطيع البلخي
  en: Abu Muti al-Balkhi
died: 199
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - الحكم بن عبد الله بن مسلمة
ids:
  tdv: ebu-muti-el-belhi
sources:
  - work: tdv
    at: ebu-muti-el-belhi
    for:
      - name
      - died
review:
  status: model-labelled
