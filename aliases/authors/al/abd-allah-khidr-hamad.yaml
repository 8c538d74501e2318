id: abd-allah-khidr-hamad
name:
  ar: عبد الله خضر حمد
  en: Abd Allah Khidr Hamad
prominence: 1
ids:
  shamela: 3037
review:
  status: model-labelled
