id: ahmad-ali-taha-rayyan
name:
  ar: أحمد علي طه ريان
  en: Ahmad Ali Taha Rayyan
died: 1442
prominence: 1
regions:
  - egypt
ids:
  shamela: 1822
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
