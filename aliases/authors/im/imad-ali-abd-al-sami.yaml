id: imad-ali-abd-al-sami
name:
  ar: عماد علي عبد السميع
  en: Imad Ali Abd al-Sami
prominence: 1
ids:
  shamela: 2821
review:
  status: model-labelled
