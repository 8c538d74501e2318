id: azhari-ahmad-mahmud
name:
  ar: أزهري أحمد محمود
  en: Azhari Ahmad Mahmud
prominence: 1
ids:
  shamela: 2911
review:
  status: model-labelled
