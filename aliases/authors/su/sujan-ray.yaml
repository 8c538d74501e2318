id: sujan-ray
name:
  ar: سجان راي
  en: Sujan Ray
  translit: Sujān Rāy
died: after 1107
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_28973620
    for:
      - name
review:
  status: model-labelled
