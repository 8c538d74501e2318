id: ibrahim-abd-al-qadir-al-mazini
name:
  ar: إبراهيم عبد القادر المازني
  en: Ibrahim Abd al-Qadir al-Mazini
  translit: Ibrāhīm ʻAbd al-Qādir al-Māzinī
died: 1368
prominence: 3
regions:
  - egypt
ids:
  openiti: 1368IbrahimCabdQadirMazini
review:
  status: model-labelled
