id: abulluniyus
name:
  ar: أبلونيوس
  en: Abulluniyus
prominence: 2
regions:
  - egypt
aliases:
  exonym:
    - Apollonius of Perga
review:
  status: model-labelled
