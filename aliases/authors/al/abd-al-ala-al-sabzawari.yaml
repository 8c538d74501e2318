id: abd-al-ala-al-sabzawari
name:
  ar: عبد الأعلى السبزواري
  en: Abd al-A'la al-Sabzawari
died: 1414
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
