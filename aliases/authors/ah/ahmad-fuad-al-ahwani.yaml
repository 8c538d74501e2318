id: ahmad-fuad-al-ahwani
name:
  ar: أحمد فؤاد الأهواني
  en: Ahmad Fu'ad al-Ahwani
  translit: Aḥmad Fuʼād al-Ahwānī
died: 1390
prominence: 1
fields:
  - philosopher
regions:
  - egypt
ids:
  openiti: 1390AhmadFuadAhwani
sources:
  - work: openiti
    at: 1390AhmadFuadAhwani
    for:
      - name
      - died
review:
  status: model-labelled
