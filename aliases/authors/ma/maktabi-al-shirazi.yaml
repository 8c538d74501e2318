id: maktabi-al-shirazi
name:
  ar: مكتبي الشيرازي
  en: Maktabi al-Shirazi
  translit: Maktabī al-Shīrāzī
died: about 917
prominence: 2
fields:
  - poet
regions:
  - iran
sources:
  - work: fihrist
    at: person_83650023
    for:
      - name
review:
  status: model-labelled
