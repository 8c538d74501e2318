id: jamal-al-din-al-shayyal
name:
  ar: جمال الدين الشيال
  en: Jamal al-Din al-Shayyal
  translit: Jamāl al-Dīn al-Shayyāl
died: 1387
prominence: 1
fields:
  - historian
regions:
  - egypt
ids:
  openiti: 1387JamalDinShayyal
sources:
  - work: openiti
    at: 1387JamalDinShayyal
    for:
      - name
      - died
review:
  status: model-labelled
