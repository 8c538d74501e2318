id: ahmad-ibn-zayn-al-habshi
name:
  ar: أحمد بن زين الحبشي
  en: Ahmad ibn Zayn al-Habshi
died: 1144 or 1145
prominence: 2
aliases:
  full:
    - أحمد بن زين بن علوي
  nisba:
    - الحبشي
    - الحضرمي
    - الشافعي
review:
  status: model-labelled
