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
review:
  status: model-labelled
