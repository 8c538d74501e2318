id: rafiq-rizq-sallum
name:
  ar: رفيق رزق سلوم
  en: Rafiq Rizq Sallum
born: 1308
died: 1334
prominence: 1
fields:
  - litterateur
regions:
  - syria
sources:
  - work: kahhala
    at: 4/171
    for:
      - name
      - born
      - died
review:
  status: model-labelled
