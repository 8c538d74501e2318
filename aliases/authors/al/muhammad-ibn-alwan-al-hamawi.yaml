id: muhammad-ibn-alwan-al-hamawi
name:
  ar: محمد بن علوان الحموي
  en: Muhammad ibn Alwan al-Hamawi
  translit: Muḥammad ibn ʻAlwān al-Ḥamawī
died: 954
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن عطية
  laqab:
    - شمس الدين
ids:
  openiti: 0954MuhammadIbnCaliIbnCatiyya
sources:
  - work: kahhala
    at: 11/28
    for:
      - name
      - died
  - work: hadiyya
    at: 2/241
    for:
      - name
      - died
  - work: openiti
    at: 0954MuhammadIbnCaliIbnCatiyya
    for:
      - name
      - died
  - work: fihrist
    at: person_103009016
    for:
      - name
review:
  status: model-labelled
