id: ahmad-fathi-al-bashir
name:
  ar: أحمد فتحي البشير
  en: Ahmad Fathi al-Bashir
prominence: 1
ids:
  shamela: 2841
review:
  status: model-labelled
