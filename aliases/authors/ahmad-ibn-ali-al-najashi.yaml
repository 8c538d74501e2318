id: ahmad-ibn-ali-al-najashi
name:
  ar: أحمد بن علي النجاشي
  en: Ahmad ibn Ali al-Najashi
died: 450
prominence: 3
aliases:
  known-as:
    - النجاشي
  full:
    - أحمد بن علي بن أحمد بن العباس
  kunya:
    - أبو العباس
  nisba:
    - النجاشي
    - الأسدي
    - الكوفي
review:
  status: model-labelled
