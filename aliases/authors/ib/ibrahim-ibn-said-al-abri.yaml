id: ibrahim-ibn-said-al-abri
name:
  ar: إبراهيم بن سعيد العبري
  en: Ibrahim ibn Sa'id al-Abri
  translit: Ibrāhīm ibn Saʻīd al-ʻAbrī
died: 1395
prominence: 1
school: ibadi
fields:
  - jurist
regions:
  - oman
aliases:
  full:
    - إبراهيم بن سعيد بن محسن
ids:
  openiti: 1395IbrahimCabri
sources:
  - work: openiti
    at: 1395IbrahimCabri
    for:
      - name
      - died
review:
  status: model-labelled
