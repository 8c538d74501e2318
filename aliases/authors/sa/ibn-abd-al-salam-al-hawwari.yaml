id: ibn-abd-al-salam-al-hawwari
name:
  ar: ابن عبد السلام الهواري
  en: Ibn Abd al-Salam al-Hawwari
  translit: Ibn ʻAbd al-Salām al-Hawwārī
born: 676
died: 749
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن عبد السلام بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - التونسي
    - المنستيري
ids:
  tdv: ibn-abdusselam-el-hevvari
sources:
  - work: kahhala
    at: 10/171
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/155
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdusselam-el-hevvari
    for:
      - name
      - born
      - died
review:
  status: model-labelled
