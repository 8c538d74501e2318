id: muhammad-al-basyuni-al-bibani
name:
  ar: محمد البسيوني البيباني
  en: Muhammad al-Basyuni al-Bibani
  translit: Muḥammad al-Basyūnī al-Bībānī
died: 1310
prominence: 1
school: maliki
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/184
    for:
      - name
      - died
  - work: hadiyya
    at: 2/392
    for:
      - name
      - died
review:
  status: model-labelled
