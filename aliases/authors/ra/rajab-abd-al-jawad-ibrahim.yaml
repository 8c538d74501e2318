id: rajab-abd-al-jawad-ibrahim
name:
  ar: رجب عبد الجواد إبراهيم
  en: Rajab Abd al-Jawad Ibrahim
prominence: 1
ids:
  shamela: 2874
review:
  status: model-labelled
