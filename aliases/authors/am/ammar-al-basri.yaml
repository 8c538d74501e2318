id: ammar-al-basri
name:
  ar: عمار البصري
  en: Ammar al-Basri
died: 3rd century
prominence: 2
tradition: christian
regions:
  - iraq
sources:
  - work: kahhala
    at: 7/267
    for:
      - name
review:
  status: model-labelled
