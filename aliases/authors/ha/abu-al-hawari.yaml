id: abu-al-hawari
name:
  ar: أبو الحواري
  en: Abu al-Hawari
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  full:
    - محمد بن الحواري
review:
  status: model-labelled
