id: ibrahim-al-awfi-al-salihi
name:
  ar: إبراهيم العوفي الصالحي
  en: Ibrahim al-Awfi al-Salihi
died: 1094
prominence: 1
school: hanbali
ids:
  shamela: 2616
sources:
  - work: hadiyya
    at: 1/33
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
