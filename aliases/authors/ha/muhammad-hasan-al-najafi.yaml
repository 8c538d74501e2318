id: muhammad-hasan-al-najafi
name:
  ar: محمد حسن النجفي
  en: Muhammad Hasan al-Najafi
  translit: Muḥammad Ḥasan al-Najafī
born: about 1202
died: 1266
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد حسن بن باقر
  nisba:
    - النجفي
    - الجواهري
  epithet:
    - صاحب الجواهر
ids:
  openiti: 1266MuhammadHasanNajafiJawahiri
  viaf: "414146998424618940983"
  lc: nr93010369
sources:
  - work: kahhala
    at: 9/184
    for:
      - name
      - died
  - work: hadiyya
    at: 2/373
    for:
      - name
    says:
      died: 1268
review:
  status: model-labelled
