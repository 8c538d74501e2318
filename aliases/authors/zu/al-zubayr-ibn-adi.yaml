id: al-zubayr-ibn-adi
name:
  ar: الزبير بن عدي
  en: al-Zubayr ibn Adi
died: 131
prominence: 1
aliases:
  kunya:
    - أبو عدي
  nisba:
    - الهمداني
    - اليامي
    - الكوفي
ids:
  shamela: 106
  openiti: 0131ZubayrHamdani
sources:
  - work: taqrib
    at: "2001"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
