id: muhammad-nur-al-arabi
name:
  ar: محمد نور العربي
  en: Muhammad Nur al-Arabi
  translit: Muḥammad Nūr al-ʻArabī
died: 1305
prominence: 2
fields:
  - sufi
regions:
  - europe
aliases:
  nisba:
    - الحسيني
  regional:
    - Muhammed Nûrü’l-Arabî
ids:
  tdv: muhammed-nurul-arabi
sources:
  - work: kahhala
    at: 12/81
    for:
      - name
      - died
  - work: hadiyya
    at: 2/386
    for:
      - name
      - died
  - work: tdv
    at: muhammed-nurul-arabi
    for:
      - name
review:
  status: model-labelled
