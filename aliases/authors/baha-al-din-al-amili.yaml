id: baha-al-din-al-amili
name:
  ar: بهاء الدين العاملي
  en: Baha al-Din al-Amili
died: 1030 or 1031
prominence: 3
aliases:
  known-as:
    - البهاء العاملي
    - الشيخ البهائي
  full:
    - محمد بن حسين بن عبد الصمد
  laqab:
    - بهاء الدين
  nisba:
    - العاملي
    - الحارثي
    - البهائي
ids:
  shamela: 803
  openiti: 1031BahaDinCamili
review:
  status: model-labelled
