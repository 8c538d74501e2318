id: mahmud-shaltut
name:
  ar: محمود شلتوت
  en: Mahmud Shaltut
died: 1383
prominence: 3
aliases:
  known-as:
    - شلتوت
review:
  status: model-labelled
