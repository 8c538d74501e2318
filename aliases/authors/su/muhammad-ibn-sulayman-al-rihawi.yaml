id: muhammad-ibn-sulayman-al-rihawi
name:
  ar: محمد بن سليمان الريحاوي
  en: Muhammad ibn Sulayman al-Rihawi
  translit: Muḥammad ibn Sulaymān al-Rīḥāwī
died: 1228
prominence: 1
school: hanafi
regions:
  - syria
aliases:
  nisba:
    - الحلبي
ids:
  openiti: 1228IbnSulaymanHalabiRihawi
sources:
  - work: openiti
    at: 1228IbnSulaymanHalabiRihawi
    for:
      - name
      - died
review:
  status: model-labelled
