id: mir-taqi-mir
name:
  ar: مير تقي مير
  en: Mir Taqi Mir
  translit: Mīr Taqī Mīr
died: 1225
prominence: 4
fields:
  - poet
regions:
  - south-asia
ids:
  viaf: "12393504"
  tdv: mir-muhammed-taki
sources:
  - work: tdv
    at: mir-muhammed-taki
    for:
      - name
      - died
review:
  status: model-labelled
