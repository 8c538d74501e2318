id: amr-ibn-kulthum
name:
  ar: عمرو بن كلثوم
  en: Amr ibn Kulthum
  translit: ʻAmr ibn Kulthūm
died: about 40 BH
prominence: 3
regions:
  - jazira
aliases:
  full:
    - عمرو بن كلثوم بن مالك
  nisba:
    - التغلبي
review:
  status: model-labelled
