id: al-shahid-al-thani
name:
  ar: الشهيد الثاني
  en: al-Shahid al-Thani
died: 965 or 966
prominence: 3
aliases:
  known-as:
    - زين الدين العاملي
  full:
    - زين الدين بن علي بن أحمد
  nisba:
    - العاملي
    - الجبعي
review:
  status: model-labelled
