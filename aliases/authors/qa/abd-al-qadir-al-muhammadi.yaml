id: abd-al-qadir-al-muhammadi
name:
  ar: عبد القادر المحمدي
  en: Abd al-Qadir al-Muhammadi
prominence: 1
aliases:
  nisba:
    - المحمدي
ids:
  shamela: 2396
review:
  status: model-labelled
