id: bukhari-al-jawhari
name:
  ar: بخاري الجوهري
  en: Bukhari al-Jawhari
died: after 1011
prominence: 2
regions:
  - southeast-asia
review:
  status: model-labelled
