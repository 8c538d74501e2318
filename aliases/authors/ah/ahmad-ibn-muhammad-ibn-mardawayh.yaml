id: ahmad-ibn-muhammad-ibn-mardawayh
name:
  ar: أحمد بن محمد ابن مردويه
  en: Ahmad ibn Muhammad Ibn Mardawayh
died: 498
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن أحمد بن موسى بن مردويه
  kunya:
    - أبو بكر
  nisba:
    - الأصبهاني
ids:
  shamela: 1274
  openiti: 0498IbnMuhammadAbuBakrIsbahani
note: Grandson of the Qur'an commentator Ibn Mardawayh.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
