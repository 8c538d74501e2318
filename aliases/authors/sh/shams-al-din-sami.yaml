id: shams-al-din-sami
name:
  ar: شمس الدين سامي
  en: Shams al-Din Sami
died: 1322
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Sami Frashëri
ids:
  tdv: semseddin-sami
sources:
  - work: idah
    at: 2/218
    for:
      - name
      - died
  - work: tdv
    at: semseddin-sami
    for:
      - name
review:
  status: model-labelled
