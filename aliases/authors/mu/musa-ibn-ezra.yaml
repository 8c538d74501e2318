id: musa-ibn-ezra
name:
  ar: موسى بن عزرا
  en: Musa ibn Ezra
died: after 529
prominence: 2
tradition: jewish
regions:
  - andalus
aliases:
  exonym:
    - Moses ibn Ezra
review:
  status: model-labelled
