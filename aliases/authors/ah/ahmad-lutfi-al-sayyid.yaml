id: ahmad-lutfi-al-sayyid
name:
  ar: أحمد لطفي السيد
  en: Ahmad Lutfi al-Sayyid
  translit: Aḥmad Luṭfī al-Sayyid
died: 1382
prominence: 3
fields:
  - thinker
regions:
  - egypt
ids:
  openiti: 1382AhmadLutfiSayyid
review:
  status: model-labelled
