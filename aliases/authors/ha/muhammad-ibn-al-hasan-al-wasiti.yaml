id: muhammad-ibn-al-hasan-al-wasiti
name:
  ar: محمد بن الحسن الواسطي
  en: Muhammad ibn al-Hasan al-Wasiti
  translit: Muḥammad ibn al-Ḥasan al-Wāsiṭī
died: 776
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد بن الحسن بن عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الحسيني
ids:
  openiti: 0776MuhammadIbnHasanWasiti
sources:
  - work: kahhala
    at: 9/198
    for:
      - name
      - died
  - work: hadiyya
    at: 2/168
    for:
      - name
      - died
  - work: openiti
    at: 0776MuhammadIbnHasanWasiti
    for:
      - name
      - died
review:
  status: model-labelled
