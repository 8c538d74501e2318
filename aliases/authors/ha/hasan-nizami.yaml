id: hasan-nizami
name:
  ar: حسن نظامي
  en: Hasan Nizami
  translit: Ḥasan Niẓāmī
died: 7th century
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  laqab:
    - تاج الدين
sources:
  - work: fihrist
    at: person_57713175
    for:
      - name
review:
  status: model-labelled
