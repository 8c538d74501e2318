id: ammar-al-basri
name:
  ar: عمار البصري
  en: Ammar al-Basri
prominence: 2
tradition: christian
regions:
  - iraq
review:
  status: model-labelled
