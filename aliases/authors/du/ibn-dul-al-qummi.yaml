id: ibn-dul-al-qummi
name:
  ar: ابن دول القمي
  en: Ibn Dul al-Qummi
  translit: Ibn Dūl al-Qummī
died: 350
prominence: 1
tradition: twelver
aliases:
  full:
    - أحمد بن محمد بن الحسين
sources:
  - work: kahhala
    at: 2/95
    for:
      - name
      - died
  - work: hadiyya
    at: 1/63
    for:
      - name
      - died
review:
  status: model-labelled
