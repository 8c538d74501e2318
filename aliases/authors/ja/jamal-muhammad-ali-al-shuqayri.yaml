id: jamal-muhammad-ali-al-shuqayri
name:
  ar: جمال محمد علي الشقيري
  en: Jamal Muhammad Ali al-Shuqayri
prominence: 1
aliases:
  nisba:
    - الشقيري
ids:
  shamela: 2281
review:
  status: model-labelled
