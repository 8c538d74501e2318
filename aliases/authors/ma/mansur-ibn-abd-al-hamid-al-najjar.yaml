id: mansur-ibn-abd-al-hamid-al-najjar
name:
  ar: منصور بن عبد الحميد النجار
  en: Mansur ibn Abd al-Hamid al-Najjar
prominence: 1
ids:
  shamela: 1345
review:
  status: model-labelled
