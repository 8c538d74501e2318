id: mahmud-qadah
name:
  ar: محمود قدح
  en: Mahmud Qadah
prominence: 1
ids:
  shamela: 2084
review:
  status: model-labelled
