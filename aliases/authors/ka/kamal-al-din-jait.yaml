id: kamal-al-din-jait
name:
  ar: كمال الدين جعيط
  en: Kamal al-Din Ja'it
died: 1434
prominence: 1
regions:
  - ifriqiya
ids:
  shamela: 1462
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
