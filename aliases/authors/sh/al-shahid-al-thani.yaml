id: al-shahid-al-thani
name:
  ar: الشهيد الثاني
  en: al-Shahid al-Thani
  translit: al-Shahīd al-Thānī
born: 911
died: 965 or 966
prominence: 3
school: jafari
tradition: twelver
regions:
  - syria
aliases:
  known-as:
    - زين الدين العاملي
  full:
    - زين الدين بن علي بن أحمد
  nisba:
    - العاملي
    - الجبعي
ids:
  openiti: 0965ShahidThani
  viaf: "53134259"
  lc: n85225611
  tdv: sehid-i-sani
review:
  status: model-labelled
