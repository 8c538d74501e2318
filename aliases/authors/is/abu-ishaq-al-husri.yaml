id: abu-ishaq-al-husri
name:
  ar: أبو إسحاق الحصري
  en: Abu Ishaq al-Husri
died: 413 or 453
prominence: 2
aliases:
  known-as:
    - الحصري القيرواني
  full:
    - إبراهيم بن علي بن تميم
  kunya:
    - أبو إسحاق
  nisba:
    - الحصري
    - القيرواني
    - الأنصاري
ids:
  shamela: 825
  lc: n83179237
  tdv: husri-ebu-ishak
review:
  status: model-labelled
