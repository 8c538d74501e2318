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
  - work: hadiyya
    at: 1/171
    for:
      - name
      - died
  - work: tdv
    at: nedim--divan-sairi
    for:
      - died
review:
  status: model-labelled
