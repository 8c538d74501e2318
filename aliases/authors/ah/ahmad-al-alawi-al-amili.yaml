id: ahmad-al-alawi-al-amili
name:
  ar: أحمد العلوي العاملي
  en: Ahmad al-Alawi al-Amili
  translit: Aḥmad al-ʻAlawī al-ʻĀmilī
died: 11th century
prominence: 2
tradition: twelver
fields:
  - philosopher
  - theologian
regions:
  - iran
aliases:
  full:
    - أحمد بن زين العابدين
sources:
  - work: fihrist
    at: person_305410904
    for:
      - name
review:
  status: model-labelled
