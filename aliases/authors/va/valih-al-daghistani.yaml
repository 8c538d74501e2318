id: valih-al-daghistani
name:
  ar: واله الداغستاني
  en: Valih al-Daghistani
  translit: Vālih al-Dāghistānī
died: 1169 or 1170
prominence: 2
fields:
  - poet
regions:
  - iran
  - south-asia
aliases:
  ism:
    - علي قلي
sources:
  - work: hadiyya
    at: 1/768
    for:
      - name
    says:
      died: 1170
  - work: fihrist
    at: person_70348954
    for:
      - name
review:
  status: model-labelled
