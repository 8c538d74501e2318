id: muhammad-ali-abd-al-sami
name:
  ar: محمد علي عبد السميع
  en: Muhammad Ali Abd al-Sami
prominence: 1
ids:
  shamela: 2153
review:
  status: model-labelled
