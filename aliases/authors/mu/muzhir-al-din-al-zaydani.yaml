id: muzhir-al-din-al-zaydani
name:
  ar: مظهر الدين الزيداني
  en: Muzhir al-Din al-Zaydani
died: 727
prominence: 1
aliases:
  full:
    - الحسين بن محمود بن الحسن
  nisba:
    - الزيداني
    - المظهري
ids:
  shamela: 2799
  openiti: 0727MuzhiriZaydani
sources:
  - work: kahhala
    at: 4/60
    for:
      - name
      - died
  - work: hadiyya
    at: 1/314
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
