id: ahmad-shihata-al-sakandari
name:
  ar: أحمد شحاتة السكندري
  en: Ahmad Shihata al-Sakandari
prominence: 1
ids:
  shamela: 1201
review:
  status: model-labelled
