id: jamal-al-din-ata-allah-al-husayni
name:
  ar: جمال الدين عطاء الله الحسيني
  en: Jamal al-Din Ata Allah al-Husayni
died: about 927
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - عطاء الله بن فضل الله
  nisba:
    - الدشتكي
ids:
  tdv: cemal-el-huseyni
sources:
  - work: hadiyya
    at: 1/664
    for:
      - name
    says:
      died: 926
  - work: tdv
    at: cemal-el-huseyni
    for:
      - name
review:
  status: model-labelled
