id: al-dahhak-ibn-muzahim
name:
  ar: الضحاك بن مزاحم
  en: al-Dahhak ibn Muzahim
  translit: al-Ḍaḥḥāk ibn Muzāḥim
died: 105
prominence: 3
regions:
  - khurasan
aliases:
  nisba:
    - الهلالي
ids:
  tdv: dahhak-b-muzahim
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
