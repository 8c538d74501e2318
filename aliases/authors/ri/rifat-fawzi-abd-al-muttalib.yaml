id: rifat-fawzi-abd-al-muttalib
name:
  ar: رفعت فوزي عبد المطلب
  en: Rif'at Fawzi Abd al-Muttalib
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - رفعت فوزي
ids:
  shamela: 1587
review:
  status: model-labelled
