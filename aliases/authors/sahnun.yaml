id: sahnun
name:
  ar: سحنون
  en: Sahnun
died: 240
prominence: 3
aliases:
  known-as:
    - سحنون بن سعيد
  full:
    - عبد السلام بن سعيد بن حبيب
  kunya:
    - أبو سعيد
  nisba:
    - التنوخي
    - القيرواني
    - المالكي
review:
  status: model-labelled
