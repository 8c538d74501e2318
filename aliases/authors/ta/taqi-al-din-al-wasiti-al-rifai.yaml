id: taqi-al-din-al-wasiti-al-rifai
name:
  ar: تقي الدين الواسطي الرفاعي
  en: Taqi al-Din al-Wasiti al-Rifa'i
  translit: Taqī al-Dīn al-Wāsiṭī al-Rifāʻī
died: 744
prominence: 1
school: shafii
fields:
  - sufi
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن عبد المحسن
  kunya:
    - أبو الفرج
sources:
  - work: kahhala
    at: 5/152
    for:
      - name
      - died
  - work: hadiyya
    at: 1/526
    for:
      - name
    says:
      died: 734
  - work: fihrist
    at: person_44152523
    for:
      - name
review:
  status: model-labelled
