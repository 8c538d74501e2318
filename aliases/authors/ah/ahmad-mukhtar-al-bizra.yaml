id: ahmad-mukhtar-al-bizra
name:
  ar: أحمد مختار البزرة
  en: Ahmad Mukhtar al-Bizra
prominence: 1
ids:
  shamela: 2105
review:
  status: model-labelled
