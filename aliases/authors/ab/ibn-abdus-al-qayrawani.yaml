id: ibn-abdus-al-qayrawani
name:
  ar: ابن عبدوس القيرواني
  en: Ibn Abdus al-Qayrawani
  translit: Ibn ʻAbdūs al-Qayrawānī
born: 202
died: 260
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن عبدوس
  full:
    - محمد بن إبراهيم بن عبدوس
  kunya:
    - أبو عبد الله
ids:
  tdv: ibn-abdus-el-kayrevani
sources:
  - work: kahhala
    at: 8/209
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdus-el-kayrevani
    for:
      - name
      - born
      - died
review:
  status: model-labelled
