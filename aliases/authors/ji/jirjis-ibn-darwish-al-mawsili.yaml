id: jirjis-ibn-darwish-al-mawsili
name:
  ar: جرجيس بن درويش الموصلي
  en: Jirjis ibn Darwish al-Mawsili
died: 1140
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - جرجيس بن درويش
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 3/127
    for:
      - name
      - died
  - work: hadiyya
    at: 1/250
    for:
      - name
      - died
review:
  status: model-labelled
