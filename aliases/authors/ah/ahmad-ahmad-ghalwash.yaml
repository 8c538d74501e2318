id: ahmad-ahmad-ghalwash
name:
  ar: أحمد أحمد غلوش
  en: Ahmad Ahmad Ghalwash
prominence: 1
ids:
  shamela: 2057
review:
  status: model-labelled
