id: abu-al-najm-al-ijli
name:
  ar: أبو النجم العجلي
  en: Abu al-Najm al-Ijli
died: 2nd century
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - الفضل بن قدامة
ids:
  tdv: ebun-necm-el-icli
sources:
  - work: tdv
    at: ebun-necm-el-icli
    for:
      - name
    says:
      died: 125
review:
  status: model-labelled
