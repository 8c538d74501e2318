id: ibrahim-bayyud
name:
  ar: إبراهيم بيوض
  en: Ibrahim Bayyud
died: 1401
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
review:
  status: model-labelled
