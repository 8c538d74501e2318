id: said-ibn-ahmad-al-kindi
name:
  ar: سعيد بن أحمد الكندي
  en: Sa'id ibn Ahmad al-Kindi
  translit: Saʻīd ibn Aḥmad al-Kindī
died: 1207
prominence: 1
school: ibadi
fields:
  - exegete
regions:
  - oman
ids:
  openiti: 1207SacidKindi
sources:
  - work: openiti
    at: 1207SacidKindi
    for:
      - name
      - died
review:
  status: model-labelled
