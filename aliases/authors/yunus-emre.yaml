id: yunus-emre
name:
  ar: يونس إمره
  en: Yunus Emre
died: about 720
prominence: 4
aliases:
  full:
    - يونس
disagreements:
  - about: transliteration
    reason: The English name is the Turkish spelling.
review:
  status: model-labelled
