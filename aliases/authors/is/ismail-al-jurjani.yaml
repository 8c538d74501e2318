id: ismail-al-jurjani
name:
  ar: إسماعيل الجرجاني
  en: Isma'il al-Jurjani
died: 531
prominence: 2
regions:
  - central-asia
aliases:
  laqab:
    - زين الدين
ids:
  viaf: "47935028"
  tdv: curcani-ismail-b-hasan
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
