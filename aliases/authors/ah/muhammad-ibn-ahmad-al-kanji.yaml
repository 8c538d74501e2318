id: muhammad-ibn-ahmad-al-kanji
name:
  ar: محمد بن أحمد الكنجي
  en: Muhammad ibn Ahmad al-Kanji
  translit: Muḥammad ibn Aḥmad al-Kanjī
died: about 1150
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن محمود
sources:
  - work: hadiyya
    at: 2/324
    for:
      - name
      - died
  - work: fihrist
    at: person_8950976
    for:
      - name
review:
  status: model-labelled
