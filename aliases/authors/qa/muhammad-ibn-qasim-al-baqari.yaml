id: muhammad-ibn-qasim-al-baqari
name:
  ar: محمد بن قاسم البقري
  en: Muhammad ibn Qasim al-Baqari
  translit: Muḥammad ibn Qāsim al-Baqarī
died: 1111
prominence: 2
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن قاسم بن إسماعيل
  kunya:
    - أبو الإكرام
  laqab:
    - شمس الدين
ids:
  tdv: bakari
sources:
  - work: kahhala
    at: 11/136
    for:
      - name
      - died
  - work: hadiyya
    at: 2/307
    for:
      - name
      - died
  - work: tdv
    at: bakari
    for:
      - name
      - died
  - work: fihrist
    at: person_73739719
    for:
      - name
review:
  status: model-labelled
