id: ibn-abi-al-thalj
name:
  ar: ابن أبي الثلج
  en: Ibn Abi al-Thalj
  translit: Ibn Abī al-Thalj
died: about 325
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 9/9
    for:
      - name
    says:
      died: 325
  - work: hadiyya
    at: 2/34
    for:
      - name
      - died
review:
  status: model-labelled
