id: abu-madyan
name:
  ar: أبو مدين الغوث
  en: Abu Madyan al-Ghawth
died: 594
prominence: 3
aliases:
  known-as:
    - أبو مدين
  full:
    - شعيب بن الحسين
  kunya:
    - أبو مدين
  nisba:
    - الأنصاري
    - الأندلسي
    - التلمساني
  regional:
    - Sidi Boumediene
review:
  status: model-labelled
