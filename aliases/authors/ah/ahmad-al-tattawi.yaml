id: ahmad-al-tattawi
name:
  ar: أحمد التتوي
  en: Ahmad al-Tattawi
  translit: Aḥmad al-Tattawī
died: 996
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_61243125
    for:
      - name
review:
  status: model-labelled
