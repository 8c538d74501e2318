id: mustafa-naima
name:
  ar: مصطفى نعيما
  en: Mustafa Na'ima
died: 1128
prominence: 2
regions:
  - anatolia
ids:
  tdv: naima
sources:
  - work: hadiyya
    at: 2/444
    for:
      - name
      - died
  - work: tdv
    at: naima
    for:
      - died
review:
  status: model-labelled
