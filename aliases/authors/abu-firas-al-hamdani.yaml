id: abu-firas-al-hamdani
name:
  ar: أبو فراس الحمداني
  en: Abu Firas al-Hamdani
died: 357
prominence: 4
aliases:
  known-as:
    - أبو فراس
  full:
    - الحارث بن سعيد بن حمدان
  kunya:
    - أبو فراس
  nisba:
    - الحمداني
    - التغلبي
review:
  status: model-labelled
