id: ali-al-nuri-al-safaqusi
name:
  ar: علي النوري الصفاقسي
  en: Ali al-Nuri al-Safaqusi
died: 1118
prominence: 2
aliases:
  known-as:
    - الصفاقسي
  full:
    - علي بن محمد بن سالم
  kunya:
    - أبو الحسن
  nisba:
    - النوري
    - الصفاقسي
    - المالكي
ids:
  shamela: 72
  openiti: 1118IbnMuhammadNuriSafaqsi
  tdv: nuri-ali-b-salim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
