id: abu-al-aswad-al-duali
name:
  ar: أبو الأسود الدؤلي
  en: Abu al-Aswad al-Du'ali
died: 69
prominence: 3
aliases:
  full:
    - ظالم بن عمرو بن سفيان
  kunya:
    - أبو الأسود
  nisba:
    - الدؤلي
    - الكناني
review:
  status: model-labelled
