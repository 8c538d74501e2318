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
review:
  status: model-labelled
