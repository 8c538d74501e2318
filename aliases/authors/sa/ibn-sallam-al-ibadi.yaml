id: ibn-sallam-al-ibadi
name:
  ar: ابن سلام الإباضي
  en: Ibn Sallam al-Ibadi
  translit: Ibn Sallām al-Ibāḍī
died: 3rd century
prominence: 1
tradition: ibadi
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - لواب بن سلام
sources:
  - work: openiti
    at: 0275LawwabIbnSallam
    for:
      - name
review:
  status: model-labelled
