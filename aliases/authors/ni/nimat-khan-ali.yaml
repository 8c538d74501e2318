id: nimat-khan-ali
name:
  ar: نعمت خان عالي
  en: Ni'mat Khan Ali
died: about 1121
prominence: 2
regions:
  - south-asia
ids:
  viaf: "45890612"
review:
  status: model-labelled
