id: ahmad-samih-al-khalidi
name:
  ar: أحمد سامح الخالدي
  en: Ahmad Samih al-Khalidi
  translit: Aḥmad Sāmiḥ al-Khālidī
died: 1370
prominence: 1
fields:
  - historian
regions:
  - palestine
ids:
  openiti: 1370AhmadSamihKhalidi
sources:
  - work: openiti
    at: 1370AhmadSamihKhalidi
    for:
      - name
      - died
review:
  status: model-labelled
