id: ibn-al-najjar-al-kufi
name:
  ar: ابن النجار الكوفي
  en: Ibn al-Najjar al-Kufi
  translit: Ibn al-Najjār al-Kūfī
died: about 400
prominence: 1
fields:
  - grammarian
  - historian
regions:
  - iraq
aliases:
  full:
    - محمد بن جعفر بن محمد
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 9/157
    for:
      - name
  - work: hadiyya
    at: 2/58
    for:
      - name
    says:
      died: 400
review:
  status: model-labelled
