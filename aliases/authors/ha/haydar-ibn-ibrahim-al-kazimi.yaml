id: haydar-ibn-ibrahim-al-kazimi
name:
  ar: حيدر بن إبراهيم الكاظمي
  en: Haydar ibn Ibrahim al-Kazimi
  translit: Ḥaydar ibn Ibrāhīm al-Kāẓimī
born: 1205
died: 1265
prominence: 1
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - حيدر بن إبراهيم بن محمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 4/89
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_22020399
    for:
      - name
review:
  status: model-labelled
