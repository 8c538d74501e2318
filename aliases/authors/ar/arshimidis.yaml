id: arshimidis
name:
  ar: أرشميدس
  en: Arshimidis
  translit: Arshimīdis
died: about 859 BH
prominence: 3
fields:
  - mathematician
regions:
  - europe
aliases:
  known-as:
    - أرخميدس
  exonym:
    - Archimedes
ids:
  viaf: "29547910"
sources:
  - work: ibn-al-nadim
    at: "326"
    for:
      - name
review:
  status: model-labelled
