id: ihsan-al-jampasi
name:
  ar: إحسان الجمفسي
  en: Ihsan Jampes
died: 1371
prominence: 2
aliases:
  full:
    - إحسان بن محمد دحلان
  nisba:
    - الجمفسي
    - الكديري
  regional:
    - Ihsan Jampes
review:
  status: model-labelled
