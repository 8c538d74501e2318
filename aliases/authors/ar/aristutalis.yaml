id: aristutalis
name:
  ar: أرسطوطاليس
  en: Aristutalis
  translit: Arisṭūṭālīs
died: about 972 BH
prominence: 5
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
review:
  status: model-labelled
