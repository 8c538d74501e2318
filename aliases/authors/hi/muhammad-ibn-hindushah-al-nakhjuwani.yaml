id: muhammad-ibn-hindushah-al-nakhjuwani
name:
  ar: محمد بن هندوشاه النخجواني
  en: Muhammad ibn Hindushah al-Nakhjuwani
  translit: Muḥammad ibn Hindūshāh al-Nakhjuwānī
died: 8th century
prominence: 2
fields:
  - litterateur
  - philologist
regions:
  - iran
aliases:
  known-as:
    - شمس منشي
  full:
    - محمد بن هندوشاه بن سنجر
  laqab:
    - شمس الدين
ids:
  tdv: sems-i-munsi
sources:
  - work: tdv
    at: sems-i-munsi
    for:
      - name
review:
  status: model-labelled
