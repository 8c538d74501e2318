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
sources:
  - work: kahhala
    at: 1/64
    for:
      - name
    says:
      died: 413
  - work: hadiyya
    at: 1/8
    for:
      - name
    says:
      died: 453
  - work: zirikli
    at: الحصري، أبو إسحاق
    for:
      - name
    says:
      died: 453
  - work: tdv
    at: husri-ebu-ishak
    for:
      - name
    says:
      died: 413
review:
  status: model-labelled
