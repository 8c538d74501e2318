id: ali-ibn-ibrahim-al-hamad-al-namla
name:
  ar: علي بن إبراهيم الحمد النملة
  en: Ali ibn Ibrahim al-Hamad al-Namla
prominence: 1
ids:
  shamela: 148
review:
  status: model-labelled
