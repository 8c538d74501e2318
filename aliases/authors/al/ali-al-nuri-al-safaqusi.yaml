id: ali-al-nuri-al-safaqusi
name:
  ar: علي النوري الصفاقسي
  en: Ali al-Nuri al-Safaqusi
died: 1118
prominence: 2
school: maliki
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
  - work: kahhala
    at: 7/201
    says:
      died: 1117
  - work: zirikli
    at: الصفاقسي
    for:
      - name
      - died
  - work: tdv
    at: nuri-ali-b-salim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
