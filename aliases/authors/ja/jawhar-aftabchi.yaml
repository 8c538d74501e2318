id: jawhar-aftabchi
name:
  ar: جوهر آفتابچي
  en: Jawhar Aftabchi
  translit: Jawhar Āftābchī
died: after 961
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_11698784
    for:
      - name
review:
  status: model-labelled
