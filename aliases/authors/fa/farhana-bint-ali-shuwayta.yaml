id: farhana-bint-ali-shuwayta
name:
  ar: فرحانة بنت علي شويتة
  en: Farhana bint Ali Shuwayta
prominence: 1
ids:
  shamela: 1549
review:
  status: model-labelled
