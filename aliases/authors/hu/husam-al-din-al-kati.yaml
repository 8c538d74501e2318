id: husam-al-din-al-kati
name:
  ar: حسام الدين الكاتي
  en: Husam al-Din al-Kati
  translit: Ḥusām al-Dīn al-Kātī
died: 760
prominence: 2
fields:
  - logician
aliases:
  ism:
    - حسن
sources:
  - work: kahhala
    at: 3/272
    for:
      - name
      - died
  - work: hadiyya
    at: 1/286
    for:
      - name
      - died
  - work: fihrist
    at: person_183387260
    for:
      - name
review:
  status: model-labelled
