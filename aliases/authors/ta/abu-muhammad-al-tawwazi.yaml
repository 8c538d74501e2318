id: abu-muhammad-al-tawwazi
name:
  ar: أبو محمد التوزي
  en: Abu Muhammad al-Tawwazi
  translit: Abū Muḥammad al-Tawwazī
died: 238
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد بن هارون
sources:
  - work: kahhala
    at: 6/143
    for:
      - name
      - died
  - work: hadiyya
    at: 1/440
    for:
      - name
      - died
review:
  status: model-labelled
