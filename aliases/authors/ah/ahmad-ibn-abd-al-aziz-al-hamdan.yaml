id: ahmad-ibn-abd-al-aziz-al-hamdan
name:
  ar: أحمد بن عبد العزيز الحمدان
  en: Ahmad ibn Abd al-Aziz al-Hamdan
prominence: 1
ids:
  shamela: 1512
review:
  status: model-labelled
