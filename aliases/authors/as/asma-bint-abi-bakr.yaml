id: asma-bint-abi-bakr
name:
  ar: أسماء بنت أبي بكر
  en: Asma bint Abi Bakr
  translit: Asmāʼ bint Abī Bakr
died: 73
prominence: 4
regions:
  - hijaz
aliases:
  epithet:
    - ذات النطاقين
ids:
  tdv: esma-bint-ebu-bekir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
