id: muhammad-amin-al-astarabadi
name:
  ar: محمد أمين الأسترابادي
  en: Muhammad Amin al-Astarabadi
died: 1033 or 1036
prominence: 2
school: jafari
tradition: twelver
regions:
  - hijaz
review:
  status: model-labelled
