id: khayali-bak
name:
  ar: خيالي بك
  en: Khayali Bak
  translit: Khayālī Bak
died: 964
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Hayâlî Bey
sources:
  - work: fihrist
    at: person_317282511
    for:
      - name
review:
  status: model-labelled
