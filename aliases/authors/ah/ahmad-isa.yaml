id: ahmad-isa
name:
  ar: أحمد عيسى
  en: Ahmad Isa
died: 1365
prominence: 1
regions:
  - egypt
aliases:
  known-as:
    - أحمد عيسى بك
ids:
  shamela: 2407
  openiti: 1365AhmadCisa
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
