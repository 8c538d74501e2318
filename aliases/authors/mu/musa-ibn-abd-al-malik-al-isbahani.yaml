id: musa-ibn-abd-al-malik-al-isbahani
name:
  ar: موسى بن عبد الملك الأصبهاني
  en: Musa ibn Abd al-Malik al-Isbahani
died: 246
prominence: 1
fields:
  - litterateur
  - statesman
regions:
  - iraq
aliases:
  full:
    - موسى بن عبد الملك
  kunya:
    - أبو عمران
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 13/42
    for:
      - name
      - died
  - work: hadiyya
    at: 2/478
    for:
      - name
    says:
      died: 245
review:
  status: model-labelled
