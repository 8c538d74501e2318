id: ibn-sharaf-al-qayrawani
name:
  ar: ابن شرف القيرواني
  en: Ibn Sharaf al-Qayrawani
died: 460
prominence: 2
regions:
  - ifriqiya
  - andalus
aliases:
  ism:
    - محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الجذامي
    - القيرواني
ids:
  shamela: 879
  openiti: 0460IbnSharafQayruwani
  viaf: "90046557"
  tdv: ibn-seref-el-kayrevani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
