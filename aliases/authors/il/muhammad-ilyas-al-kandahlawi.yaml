id: muhammad-ilyas-al-kandahlawi
name:
  ar: محمد إلياس الكاندهلوي
  en: Muhammad Ilyas al-Kandahlawi
  translit: Muḥammad Ilyās al-Kāndahlawī
born: 1303
died: 1363
prominence: 3
school: hanafi
fields:
  - preacher
regions:
  - south-asia
ids:
  tdv: kandehlevi-muhammed-ilyas
sources:
  - work: tdv
    at: kandehlevi-muhammed-ilyas
    for:
      - name
review:
  status: model-labelled
