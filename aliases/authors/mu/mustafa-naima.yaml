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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
