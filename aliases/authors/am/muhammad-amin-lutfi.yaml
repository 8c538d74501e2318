id: muhammad-amin-lutfi
name:
  ar: محمد أمين لطفي
  en: Muhammad Amin Lutfi
died: 1354
prominence: 1
fields:
  - mathematician
regions:
  - egypt
sources:
  - work: kahhala
    at: 9/79
    for:
      - name
      - died
review:
  status: model-labelled
