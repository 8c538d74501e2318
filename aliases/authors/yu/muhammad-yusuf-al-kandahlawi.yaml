id: muhammad-yusuf-al-kandahlawi
name:
  ar: محمد يوسف الكاندهلوي
  en: Muhammad Yusuf al-Kandahlawi
  translit: Muḥammad Yūsuf al-Kāndahlawī
born: 1335
died: 1384
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - muhammad-zakariyya-al-kandahlawi
aliases:
  known-as:
    - يوسف الكاندهلوي
    - الكاندهلوي
  full:
    - محمد يوسف بن محمد إلياس
  nisba:
    - الكاندهلوي
ids:
  shamela: 1923
  tdv: kandehlevi-muhammed-yusuf
sources:
  - work: tdv
    at: kandehlevi-muhammed-yusuf
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
