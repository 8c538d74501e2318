id: al-raqiq-al-qayrawani
name:
  ar: الرقيق القيرواني
  en: al-Raqiq al-Qayrawani
died: about 425
prominence: 2
regions:
  - ifriqiya
aliases:
  known-as:
    - الرقيق النديم
  full:
    - إبراهيم بن القاسم
  kunya:
    - أبو إسحاق
  nisba:
    - القيرواني
ids:
  shamela: 855
  openiti: 0425RaqiqQayrawani
  tdv: rakik-el-kayrevani
sources:
  - work: kahhala
    at: 1/76
    for:
      - name
    says:
      died: alive in 388
  - work: hadiyya
    at: 1/7
    for:
      - name
    says:
      died: 383
  - work: tdv
    at: rakik-el-kayrevani
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
