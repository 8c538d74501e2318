id: nur-al-din-al-shirazi
name:
  ar: نور الدين الشيرازي
  en: Nur al-Din al-Shirazi
  translit: Nūr al-Dīn al-Shīrāzī
died: 11th century
prominence: 2
fields:
  - physician
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_36791533
    for:
      - name
review:
  status: model-labelled
