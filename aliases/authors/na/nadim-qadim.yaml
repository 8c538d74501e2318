id: nadim-qadim
name:
  ar: نديم قديم
  en: Nadim Qadim
died: 1081
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Nedîm-i Kadîm
ids:
  tdv: nedim-i-kadim
sources:
  - work: tdv
    at: nedim-i-kadim
    for:
      - name
      - died
review:
  status: model-labelled
