id: nasir-al-qifari
name:
  ar: ناصر القفاري
  en: Nasir al-Qifari
prominence: 2
regions:
  - najd
ids:
  shamela: 559
review:
  status: model-labelled
