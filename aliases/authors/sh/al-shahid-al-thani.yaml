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
fields:
  - jurist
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
sources:
  - work: kahhala
    at: 4/193
    for:
      - name
    says:
      died: 966
  - work: hadiyya
    at: 1/378
    for:
      - name
    says:
      died: 966
  - work: tdv
    at: sehid-i-sani
    for:
      - name
    says:
      died: 966
review:
  status: model-labelled
