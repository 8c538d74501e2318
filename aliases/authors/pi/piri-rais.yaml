id: piri-rais
name:
  ar: بيري رئيس
  en: Piri Ra'is
  translit: Pīrī Raʼīs
died: about 960
prominence: 3
fields:
  - geographer
regions:
  - anatolia
aliases:
  regional:
    - Piri Reis
ids:
  viaf: "173366743"
  tdv: piri-reis
sources:
  - work: hadiyya
    at: 1/145
    for:
      - name
    says:
      died: 972
  - work: kashf
    at: 1/227
    for:
      - name
    says:
      died: 962
  - work: tdv
    at: piri-reis
    for:
      - name
review:
  status: model-labelled
