id: abd-al-rashid-al-tattawi
name:
  ar: عبد الرشيد التتوي
  en: Abd al-Rashid al-Tattawi
died: after 1064
prominence: 2
regions:
  - south-asia
ids:
  viaf: "27417654"
review:
  status: model-labelled
