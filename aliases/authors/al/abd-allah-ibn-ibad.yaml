id: abd-allah-ibn-ibad
name:
  ar: عبد الله بن إباض
  en: Abd Allah ibn Ibad
died: about 86
prominence: 2
tradition: ibadi
regions:
  - iraq
aliases:
  nisba:
    - التميمي
ids:
  tdv: abdullah-b-ibaz
sources:
  - work: tdv
    at: abdullah-b-ibaz
    for:
      - name
review:
  status: model-labelled
