id: sulayman-chelebi
name:
  ar: سليمان جلبي
  en: Süleyman Çelebi
died: about 825
prominence: 3
aliases:
  full:
    - سليمان
  regional:
    - Süleyman Çelebi
review:
  status: model-labelled
