id: dhiyab-al-ghamidi
name:
  ar: ذياب الغامدي
  en: Dhiyab al-Ghamidi
prominence: 1
aliases:
  nisba:
    - الغامدي
ids:
  shamela: 2786
review:
  status: model-labelled
