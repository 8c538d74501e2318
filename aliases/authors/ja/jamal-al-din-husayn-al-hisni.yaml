id: jamal-al-din-husayn-al-hisni
name:
  ar: جمال الدين حسين الحصني
  en: Jamal al-Din Husayn al-Hisni
  translit: Jamāl al-Dīn Ḥusayn al-Ḥiṣnī
died: 10th century
prominence: 1
aliases:
  full:
    - حسين بن علي
sources:
  - work: kahhala
    at: 4/30
    for:
      - name
    says:
      died: alive in 963
  - work: hadiyya
    at: 1/318
    for:
      - name
    says:
      died: 963
review:
  status: model-labelled
