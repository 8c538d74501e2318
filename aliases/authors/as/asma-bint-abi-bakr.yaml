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
  - work: taqrib
    at: "8525"
    for:
      - name
  - work: tdv
    at: esma-bint-ebu-bekir
    for:
      - name
      - died
review:
  status: model-labelled
