id: yusuf-ibn-abd-al-jalil-al-mawsili
name:
  ar: يوسف بن عبد الجليل الموصلي
  en: Yusuf ibn Abd al-Jalil al-Mawsili
  translit: Yūsuf ibn ʻAbd al-Jalīl al-Mawṣilī
died: 1241
prominence: 1
school: hanafi
regions:
  - iraq
aliases:
  full:
    - يوسف بن عبد الجليل
  nisba:
    - الكردي
sources:
  - work: kahhala
    at: 13/306
    for:
      - name
      - died
  - work: hadiyya
    at: 2/570
    for:
      - name
      - died
review:
  status: model-labelled
