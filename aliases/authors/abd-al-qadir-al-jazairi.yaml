id: abd-al-qadir-al-jazairi
name:
  ar: الأمير عبد القادر الجزائري
  en: al-Amir Abd al-Qadir al-Jaza'iri
died: 1300
prominence: 4
aliases:
  known-as:
    - الأمير عبد القادر
  full:
    - عبد القادر بن محيي الدين بن مصطفى
  nisba:
    - الجزائري
    - الحسني
  exonym:
    - Emir Abdelkader
    - Abd el-Kader
review:
  status: model-labelled
