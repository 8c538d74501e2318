id: labiba-sawaya
name:
  ar: لبيبة صوايا
  en: Labiba Sawaya
born: 1293
died: 1334
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - syria
sources:
  - work: kahhala
    at: 8/152
    for:
      - name
      - born
      - died
review:
  status: model-labelled
