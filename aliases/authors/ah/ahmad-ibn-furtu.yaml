id: ahmad-ibn-furtu
name:
  ar: أحمد بن فرتو
  en: Ahmad ibn Furtu
died: after 985
prominence: 2
regions:
  - west-africa
review:
  status: model-labelled
