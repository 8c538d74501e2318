id: ahmad-nadim
name:
  ar: أحمد نديم
  en: Ahmad Nadim
died: 1143
prominence: 2
regions:
  - anatolia
ids:
  tdv: nedim--divan-sairi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
