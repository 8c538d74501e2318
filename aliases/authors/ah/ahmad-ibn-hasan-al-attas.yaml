id: ahmad-ibn-hasan-al-attas
name:
  ar: أحمد بن حسن العطاس
  en: Ahmad ibn Hasan al-Attas
born: 1257
died: 1334
prominence: 2
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - أحمد بن حسن بن عبد الله بن علي بن عبد الله
sources:
  - work: kahhala
    at: 1/193
    for:
      - name
      - born
      - died
review:
  status: model-labelled
