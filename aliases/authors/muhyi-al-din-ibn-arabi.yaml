id: muhyi-al-din-ibn-arabi
name:
  ar: محيي الدين ابن عربي
  en: Muhyi al-Din Ibn Arabi
died: 638
prominence: 5
aliases:
  known-as:
    - ابن عربي
  full:
    - محمد بن علي بن محمد
  kunya:
    - أبو بكر
    - أبو عبد الله
  laqab:
    - محيي الدين
  nisba:
    - الحاتمي
    - الطائي
    - الأندلسي
    - المرسي
  epithet:
    - الشيخ الأكبر
  exonym:
    - Doctor Maximus
review:
  status: model-labelled
