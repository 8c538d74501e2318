id: umm-al-darda-al-sughra
name:
  ar: أم الدرداء الصغرى
  en: Umm al-Darda al-Sughra
died: after 81
prominence: 2
regions:
  - syria
aliases:
  ism:
    - هجيمة
ids:
  tdv: ummud-derda-el-vassabiyye
sources:
  - work: tdv
    at: ummud-derda-el-vassabiyye
    for:
      - name
review:
  status: model-labelled
