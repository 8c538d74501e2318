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
ids:
  tdv: belinus
sources:
  - work: tdv
    at: belinus
    for:
      - name
  - work: ibn-al-nadim
    at: "326"
    for:
      - name
review:
  status: model-labelled
