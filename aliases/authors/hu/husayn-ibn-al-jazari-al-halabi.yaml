id: husayn-ibn-al-jazari-al-halabi
name:
  ar: حسين ابن الجزري الحلبي
  en: Husayn Ibn al-Jazari al-Halabi
  translit: Ḥusayn Ibn al-Jazarī al-Ḥalabī
died: about 1033
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - حسين بن أحمد بن حسين
sources:
  - work: kahhala
    at: 3/309
    for:
      - name
    says:
      died: 1033
  - work: hadiyya
    at: 1/321
    for:
      - name
    says:
      died: 1032
  - work: fihrist
    at: person_f1459
    for:
      - name
review:
  status: model-labelled
