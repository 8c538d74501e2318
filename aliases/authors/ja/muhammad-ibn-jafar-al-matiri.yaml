id: muhammad-ibn-jafar-al-matiri
name:
  ar: محمد بن جعفر المطيري
  en: Muhammad ibn Ja'far al-Matiri
  translit: Muḥammad ibn Jaʻfar al-Maṭīrī
died: 335
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن جعفر بن أحمد
  kunya:
    - أبو بكر
  nisba:
    - الصيرفي
    - البغدادي
ids:
  openiti: 0335AbuBakrSayrafiMatiri
sources:
  - work: kahhala
    at: 9/150
    for:
      - name
      - died
  - work: hadiyya
    at: 2/37
    for:
      - name
      - died
  - work: openiti
    at: 0335AbuBakrSayrafiMatiri
    for:
      - name
      - died
review:
  status: model-labelled
