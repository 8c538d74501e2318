id: ahmad-salih-mahayiri
name:
  ar: أحمد صالح محايري
  en: Ahmad Salih Mahayiri
prominence: 1
ids:
  shamela: 2125
review:
  status: model-labelled
