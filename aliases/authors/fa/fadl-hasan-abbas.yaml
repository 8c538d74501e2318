id: fadl-hasan-abbas
name:
  ar: فضل حسن عباس
  en: Fadl Hasan Abbas
died: 1432
prominence: 2
regions:
  - syria
ids:
  shamela: 2974
  tdv: fazl-hasan-abbas
sources:
  - work: tdv
    at: fazl-hasan-abbas
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
