id: salih-al-kawwaz
name:
  ar: صالح الكواز
  en: Salih al-Kawwaz
born: 1233
died: 1290
prominence: 1
tradition: twelver
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - صالح بن مهدي بن حمزة
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 5/13
    for:
      - name
      - born
      - died
review:
  status: model-labelled
