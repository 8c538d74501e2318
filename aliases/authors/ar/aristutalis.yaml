id: aristutalis
name:
  ar: أرسطوطاليس
  en: Aristutalis
  translit: Arisṭūṭālīs
died: about 972 BH
prominence: 5
fields:
  - philosopher
regions:
  - europe
aliases:
  known-as:
    - أرسطو
    - أرسطاطاليس
  epithet:
    - المعلم الأول
  exonym:
    - Aristotle
    - Aristoteles
ids:
  viaf: "7524651"
  tdv: aristo
sources:
  - work: tdv
    at: aristo
    for:
      - name
  - work: ibn-al-nadim
    at: "307"
    for:
      - name
review:
  status: model-labelled
