id: abd-allah-al-khadimi
name:
  ar: عبد الله الخادمي
  en: Abd Allah al-Khadimi
  translit: ʻAbd Allāh al-Khādimī
died: 1192
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن محمد بن مصطفى
sources:
  - work: kahhala
    at: 6/141
    for:
      - name
      - died
  - work: hadiyya
    at: 1/485
    for:
      - name
      - died
review:
  status: model-labelled
