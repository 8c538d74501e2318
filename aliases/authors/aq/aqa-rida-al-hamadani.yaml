id: aqa-rida-al-hamadani
name:
  ar: آقا رضا الهمداني
  en: Aqa Rida al-Hamadani
died: 1322
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
