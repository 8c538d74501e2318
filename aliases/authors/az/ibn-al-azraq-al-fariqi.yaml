id: ibn-al-azraq-al-fariqi
name:
  ar: ابن الأزرق الفارقي
  en: Ibn al-Azraq al-Fariqi
died: after 577
prominence: 2
fields:
  - historian
regions:
  - jazira
aliases:
  full:
    - أحمد بن يوسف بن علي
ids:
  tdv: ibnul-ezrak-el-fariki
sources:
  - work: tdv
    at: ibnul-ezrak-el-fariki
    for:
      - name
review:
  status: model-labelled
