id: ibn-sharaf-al-qayrawani
name:
  ar: ابن شرف القيرواني
  en: Ibn Sharaf al-Qayrawani
born: 390
died: 460
prominence: 2
regions:
  - ifriqiya
  - andalus
aliases:
  full:
    - محمد بن سعيد بن أحمد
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
  - work: kahhala
    at: 10/25
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/72
    for:
      - name
      - died
  - work: tdv
    at: ibn-seref-el-kayrevani
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
