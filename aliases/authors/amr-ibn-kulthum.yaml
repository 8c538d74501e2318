id: amr-ibn-kulthum
name:
  ar: عمرو بن كلثوم
  en: Amr ibn Kulthum
died: about 40 BH
prominence: 3
aliases:
  full:
    - عمرو بن كلثوم بن مالك
  nisba:
    - التغلبي
review:
  status: model-labelled
