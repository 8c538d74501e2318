id: al-afwah-al-awdi
name:
  ar: الأفوه الأودي
  en: al-Afwah al-Awdi
died: about 50 BH
prominence: 2
regions:
  - yemen
aliases:
  full:
    - صلاءة بن عمرو بن مالك
  kunya:
    - أبو ربيعة
  nisba:
    - الأودي
ids:
  shamela: 2672
note: A pre-Islamic poet.
review:
  status: model-labelled
