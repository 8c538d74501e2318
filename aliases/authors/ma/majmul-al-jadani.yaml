id: majmul-al-jadani
name:
  ar: مجمول الجدعاني
  en: Majmul al-Jad'ani
prominence: 1
aliases:
  nisba:
    - الجدعاني
ids:
  shamela: 2934
review:
  status: model-labelled
