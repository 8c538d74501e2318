id: diya-al-din-al-tusi
name:
  ar: ضياء الدين الطوسي
  en: Diya al-Din al-Tusi
  translit: Ḍiyāʼ al-Dīn al-Ṭūsī
died: 706
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد العزيز بن محمد بن علي
sources:
  - work: kahhala
    at: 5/260
    for:
      - name
      - died
  - work: hadiyya
    at: 1/581
    for:
      - name
      - died
review:
  status: model-labelled
