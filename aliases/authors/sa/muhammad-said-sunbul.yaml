id: muhammad-said-sunbul
name:
  ar: محمد سعيد سنبل
  en: Muhammad Sa'id Sunbul
  translit: Muḥammad Saʻīd Sunbul
died: 1175
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد سعيد بن محمد
  nisba:
    - المكي
ids:
  openiti: 1175MuhammadSacidSunbul
sources:
  - work: kahhala
    at: 10/36
    for:
      - name
      - died
  - work: openiti
    at: 1175MuhammadSacidSunbul
    for:
      - name
      - died
review:
  status: model-labelled
