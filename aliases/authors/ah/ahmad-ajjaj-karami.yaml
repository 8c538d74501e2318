id: ahmad-ajjaj-karami
name:
  ar: أحمد عجاج كرمي
  en: Ahmad Ajjaj Karami
prominence: 1
ids:
  shamela: 1357
review:
  status: model-labelled
