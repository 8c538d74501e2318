id: ilyas-abu-shabaka
name:
  ar: إلياس أبو شبكة
  en: Ilyas Abu Shabaka
  translit: Ilyās Abū Shabakah
died: 1366
prominence: 2
fields:
  - poet
regions:
  - syria
ids:
  openiti: 1366IlyasAbuShabaka
sources:
  - work: openiti
    at: 1366IlyasAbuShabaka
    for:
      - name
      - died
review:
  status: model-labelled
