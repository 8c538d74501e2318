id: muhammad-ilyas-al-kandahlawi
name:
  ar: محمد إلياس الكاندهلوي
  en: Muhammad Ilyas al-Kandahlawi
  translit: Muḥammad Ilyās al-Kāndahlawī
born: 1303
died: 1363
prominence: 3
school: hanafi
regions:
  - south-asia
review:
  status: model-labelled
