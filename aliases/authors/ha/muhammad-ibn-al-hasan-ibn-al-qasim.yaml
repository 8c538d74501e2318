id: muhammad-ibn-al-hasan-ibn-al-qasim
name:
  ar: محمد بن الحسن بن القاسم
  en: Muhammad ibn al-Hasan ibn al-Qasim
  translit: Muḥammad ibn al-Ḥasan ibn al-Qāsim
born: 1010
died: 1079
prominence: 1
tradition: zaydi
fields:
  - statesman
regions:
  - yemen
aliases:
  full:
    - محمد بن الحسن بن القاسم بن محمد
  nisba:
    - الصنعاني
ids:
  openiti: 1079MuhammadIbnHasanIbnQasim
sources:
  - work: kahhala
    at: 9/209
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/292
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1079MuhammadIbnHasanIbnQasim
    for:
      - name
      - died
review:
  status: model-labelled
