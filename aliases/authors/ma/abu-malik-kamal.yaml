id: abu-malik-kamal
name:
  ar: كمال بن السيد سالم
  en: Kamal ibn al-Sayyid Salim
prominence: 2
aliases:
  known-as:
    - أبو مالك كمال
  kunya:
    - أبو مالك
ids:
  shamela: 2638
review:
  status: model-labelled
