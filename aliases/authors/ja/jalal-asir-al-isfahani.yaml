id: jalal-asir-al-isfahani
name:
  ar: جلال أسير الأصفهاني
  en: Jalal Asir al-Isfahani
  translit: Jalāl Asīr al-Iṣfahānī
died: 1049
prominence: 2
fields:
  - poet
regions:
  - iran
sources:
  - work: fihrist
    at: person_314812902
    for:
      - name
review:
  status: model-labelled
