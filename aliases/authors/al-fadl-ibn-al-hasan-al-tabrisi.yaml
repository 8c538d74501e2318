id: al-fadl-ibn-al-hasan-al-tabrisi
name:
  ar: الفضل بن الحسن الطبرسي
  en: al-Fadl ibn al-Hasan al-Tabrisi
died: 548
prominence: 3
aliases:
  known-as:
    - الطبرسي
    - Tabarsi
  full:
    - الفضل بن الحسن بن الفضل
  kunya:
    - أبو علي
  laqab:
    - أمين الإسلام
    - أمين الدين
  nisba:
    - الطبرسي
review:
  status: model-labelled
