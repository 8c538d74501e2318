id: sahl-al-utaybi
name:
  ar: سهل العتيبي
  en: Sahl al-Utaybi
prominence: 1
aliases:
  nisba:
    - العتيبي
ids:
  shamela: 2715
review:
  status: model-labelled
