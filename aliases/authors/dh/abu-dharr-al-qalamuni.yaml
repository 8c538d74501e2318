id: abu-dharr-al-qalamuni
name:
  ar: أبو ذر القلموني
  en: Abu Dharr al-Qalamuni
prominence: 1
ids:
  shamela: 657
review:
  status: model-labelled
