id: abd-allah-ibn-ibad
name:
  ar: عبد الله بن إباض
  en: Abd Allah ibn Ibad
prominence: 2
tradition: ibadi
regions:
  - iraq
aliases:
  nisba:
    - التميمي
review:
  status: model-labelled
