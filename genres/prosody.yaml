id: prosody
name:
  ar: العروض والقوافي
  en: Prosody and Rhyme
  translit: al-Arud wa al-Qawafi
prominence: 2
within: philology
aliases:
  known-as:
    - العروض
    - Prosody
    - Metrics
    - Metre
  sub-topic:
    - القوافي
    - القافية
    - Rhyme
ids:
  shamela: 33
review:
  status: model-labelled
