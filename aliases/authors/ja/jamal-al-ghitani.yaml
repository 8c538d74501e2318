id: jamal-al-ghitani
name:
  ar: جمال الغيطاني
  en: Jamal al-Ghitani
died: 1437
prominence: 2
regions:
  - egypt
review:
  status: model-labelled
