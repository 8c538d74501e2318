id: abd-al-nabi-al-ahmad-nagari
name:
  ar: عبد النبي الأحمد نكري
  en: Abd al-Nabi al-Ahmad Nagari
died: 12th century
prominence: 2
regions:
  - south-asia
aliases:
  known-as:
    - الأحمد نكري
  full:
    - عبد النبي بن عبد الرسول
ids:
  shamela: 1768
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
