id: ibn-rashiq
name:
  ar: ابن رشيق القيرواني
  en: Ibn Rashiq al-Qayrawani
  translit: Ibn Rashīq al-Qayrawānī
born: 390
died: 456 or 463
prominence: 3
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن رشيق
  full:
    - الحسن بن رشيق
  kunya:
    - أبو علي
  nisba:
    - القيرواني
    - الأزدي
    - المسيلي
ids:
  shamela: 839
  openiti: 0463IbnRashiqQayrawani
  wikidata: Q3147452
  lc: n84216759
  tdv: ibn-resik-el-kayrevani
sources:
  - work: tdv
    for:
      - born
review:
  status: model-labelled
