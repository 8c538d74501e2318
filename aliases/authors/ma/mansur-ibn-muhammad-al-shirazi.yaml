id: mansur-ibn-muhammad-al-shirazi
name:
  ar: منصور بن محمد الشيرازي
  en: Mansur ibn Muhammad al-Shirazi
  translit: Manṣūr ibn Muḥammad al-Shīrāzī
died: 9th century
prominence: 2
fields:
  - physician
regions:
  - iran
aliases:
  full:
    - منصور بن محمد
sources:
  - work: fihrist
    at: person_f3978
    for:
      - name
review:
  status: model-labelled
