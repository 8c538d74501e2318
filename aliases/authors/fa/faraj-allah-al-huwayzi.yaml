id: faraj-allah-al-huwayzi
name:
  ar: فرج الله الحويزي
  en: Faraj Allah al-Huwayzi
  translit: Faraj Allāh al-Ḥuwayzī
died: about 1100
prominence: 1
tradition: twelver
aliases:
  full:
    - فرج الله بن محمد بن درويش
sources:
  - work: kahhala
    at: 8/59
    for:
      - name
    says:
      died: alive in 1100
  - work: hadiyya
    at: 1/816
    for:
      - name
      - died
review:
  status: model-labelled
