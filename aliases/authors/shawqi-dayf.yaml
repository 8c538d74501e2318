id: shawqi-dayf
name:
  ar: شوقي ضيف
  en: Shawqi Dayf
died: 1426
prominence: 3
aliases:
  full:
    - أحمد شوقي عبد السلام ضيف
ids:
  shamela: 1406
review:
  status: model-labelled
