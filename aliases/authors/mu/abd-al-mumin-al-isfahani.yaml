id: abd-al-mumin-al-isfahani
name:
  ar: عبد المؤمن الأصفهاني
  en: Abd al-Mu'min al-Isfahani
  translit: ʻAbd al-Muʼmin al-Iṣfahānī
died: about 600
prominence: 2
fields:
  - litterateur
regions:
  - iran
aliases:
  full:
    - عبد المؤمن بن هبة الله
sources:
  - work: fihrist
    at: person_81975768
    for:
      - name
review:
  status: model-labelled
