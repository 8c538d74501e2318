id: muhammad-kamil-al-khulai
name:
  ar: محمد كامل الخلعي
  en: Muhammad Kamil al-Khula'i
  translit: Muḥammad Kāmil al-Khulaʻī
died: 1357
prominence: 1
fields:
  - musician
regions:
  - egypt
ids:
  openiti: 1349MuhammadKamilKhulci
sources:
  - work: openiti
    at: 1349MuhammadKamilKhulci
    for:
      - name
review:
  status: model-labelled
