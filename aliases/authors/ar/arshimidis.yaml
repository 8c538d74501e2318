id: arshimidis
name:
  ar: أرشميدس
  en: Arshimidis
  translit: Arshimīdis
died: about 859 BH
prominence: 3
regions:
  - europe
aliases:
  known-as:
    - أرخميدس
  exonym:
    - Archimedes
ids:
  viaf: "29547910"
review:
  status: model-labelled
