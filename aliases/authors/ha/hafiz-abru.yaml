id: hafiz-abru
name:
  ar: حافظ أبرو
  en: Hafiz Abru
died: 833
prominence: 2
regions:
  - khurasan
ids:
  tdv: hafiz-i-ebru
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
