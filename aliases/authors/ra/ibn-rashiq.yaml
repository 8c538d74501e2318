id: ibn-rashiq
name:
  ar: ابن رشيق القيرواني
  en: Ibn Rashiq al-Qayrawani
  translit: Ibn Rashīq al-Qayrawānī
born: 390
died: 456 or 463
prominence: 3
fields:
  - litterateur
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
  - work: kahhala
    at: 3/225
    for:
      - name
  - work: hadiyya
    at: 1/276
    for:
      - name
      - born
    says:
      died: 463
  - work: zirikli
    at: ابن رشيق
    for:
      - name
      - born
    says:
      died: 463
  - work: tdv
    at: ibn-resik-el-kayrevani
    for:
      - name
      - born
    says:
      died: 456
review:
  status: model-labelled
