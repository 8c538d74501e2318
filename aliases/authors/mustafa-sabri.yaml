id: mustafa-sabri
name:
  ar: مصطفى صبري
  en: Mustafa Sabri
died: 1373
prominence: 3
aliases:
  known-as:
    - مصطفى صبري أفندي
  nisba:
    - التوقادي
review:
  status: model-labelled
