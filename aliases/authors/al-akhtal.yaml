id: al-akhtal
name:
  ar: الأخطل
  en: al-Akhtal
died: about 92
prominence: 3
aliases:
  full:
    - غياث بن غوث
  kunya:
    - أبو مالك
  nisba:
    - التغلبي
review:
  status: model-labelled
