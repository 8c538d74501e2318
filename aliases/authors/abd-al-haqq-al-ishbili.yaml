id: abd-al-haqq-al-ishbili
name:
  ar: عبد الحق الإشبيلي
  en: Abd al-Haqq al-Ishbili
died: 581
prominence: 3
aliases:
  known-as:
    - ابن الخراط
  full:
    - عبد الحق بن عبد الرحمن بن عبد الله
  kunya:
    - أبو محمد
  nisba:
    - الإشبيلي
    - الأزدي
    - الأندلسي
ids:
  shamela: 659
  openiti: 0581IbnKharratIshbili
  wikidata: Q12222548
review:
  status: model-labelled
