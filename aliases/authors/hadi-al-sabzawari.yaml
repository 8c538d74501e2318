id: hadi-al-sabzawari
name:
  ar: هادي السبزواري
  en: Hadi al-Sabzawari
died: 1289
prominence: 3
aliases:
  known-as:
    - ملا هادي السبزواري
  full:
    - هادي بن مهدي
  nisba:
    - السبزواري
review:
  status: model-labelled
