id: husayn-al-marsafi
name:
  ar: حسين المرصفي
  en: Husayn al-Marsafi
  translit: Ḥusayn al-Marṣafī
died: 1307
prominence: 2
fields:
  - litterateur
  - philologist
regions:
  - egypt
aliases:
  full:
    - حسين بن أحمد بن حسين
ids:
  tdv: mersafi
sources:
  - work: kahhala
    at: 3/310
    for:
      - name
      - died
  - work: hadiyya
    at: 1/330
    for:
      - name
      - died
  - work: tdv
    at: mersafi
    for:
      - name
      - died
review:
  status: model-labelled
