id: abd-al-ghani-ahmad-jabr-muzhir
name:
  ar: عبد الغني أحمد جبر مزهر
  en: Abd al-Ghani Ahmad Jabr Muzhir
prominence: 1
ids:
  shamela: 918
review:
  status: model-labelled
