id: lutf-ali-adhar
name:
  ar: لطف علي آذر
  en: Lutf Ali Adhar
died: 1195
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - بيكدلي
ids:
  viaf: "118523950"
  tdv: lutf-ali-beg
sources:
  - work: tdv
    at: lutf-ali-beg
    for:
      - died
review:
  status: model-labelled
