id: shihab-al-din-al-askari
name:
  ar: شهاب الدين العسكري
  en: Shihab al-Din al-Askari
died: 910
prominence: 1
school: hanbali
ids:
  shamela: 160
sources:
  - work: kahhala
    at: 1/284
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
