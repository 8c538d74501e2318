id: rahmat-allah-al-kayranawi
name:
  ar: رحمة الله الكيرانوي
  en: Rahmat Allah al-Kayranawi
died: 1308
prominence: 3
aliases:
  known-as:
    - رحمت الله الهندي
    - رحمة الله الهندي
    - الكيرانوي
  full:
    - محمد رحمة الله بن خليل الرحمن
  nisba:
    - الكيرانوي
    - العثماني
    - الهندي
    - الحنفي
ids:
  shamela: 511
  openiti: 1308IbnKhalilHindiCuthmani
  wikidata: Q2829349
review:
  status: model-labelled
