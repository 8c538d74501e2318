id: muwaffaq-al-din-ibn-uthman
name:
  ar: موفق الدين ابن عثمان
  en: Muwaffaq al-Din Ibn Uthman
died: 615
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  known-as:
    - زين الدين ابن الموفق
  laqab:
    - موفق الدين
  nisba:
    - الشارعي
ids:
  shamela: 1944
  openiti: 0615MuwaffaqDinShafici
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
