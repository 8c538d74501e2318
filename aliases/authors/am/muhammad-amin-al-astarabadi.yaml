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
sources:
  - work: hadiyya
    at: 2/274
    for:
      - name
    says:
      died: 1033
review:
  status: model-labelled
