id: muhammad-al-rayshahri
name:
  ar: محمد الريشهري
  en: Muhammad al-Rayshahri
died: 1443
prominence: 2
tradition: twelver
regions:
  - iran
review:
  status: model-labelled
