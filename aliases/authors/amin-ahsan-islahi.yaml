id: amin-ahsan-islahi
name:
  ar: أمين أحسن الإصلاحي
  en: Amin Ahsan al-Islahi
died: 1418
prominence: 3
aliases:
  nisba:
    - الإصلاحي
review:
  status: model-labelled
