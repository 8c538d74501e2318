id: abd-allah-shubbar
name:
  ar: عبد الله شبر
  en: Abd Allah Shubbar
died: 1242
prominence: 2
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
