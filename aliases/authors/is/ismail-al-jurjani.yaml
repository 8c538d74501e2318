id: ismail-al-jurjani
name:
  ar: إسماعيل الجرجاني
  en: Isma'il al-Jurjani
died: 531
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - إسماعيل بن الحسن بن محمد
  laqab:
    - زين الدين
ids:
  viaf: "47935028"
  tdv: curcani-ismail-b-hasan
sources:
  - work: kahhala
    at: 2/264
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/210
    for:
      - name
      - died
  - work: tdv
    at: curcani-ismail-b-hasan
    for:
      - name
      - died
review:
  status: model-labelled
