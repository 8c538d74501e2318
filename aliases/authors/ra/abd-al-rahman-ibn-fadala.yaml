id: abd-al-rahman-ibn-fadala
name:
  ar: عبد الرحمن بن فضالة
  en: Abd al-Rahman ibn Fadala
died: 420
prominence: 1
aliases:
  full:
    - عبد الرحمن بن محمد بن أحمد بن فضالة
  kunya:
    - أبو علي
ids:
  shamela: 2232
  openiti: 0420IbnMuhammadIbnFadala
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
