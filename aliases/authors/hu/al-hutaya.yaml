id: al-hutaya
name:
  ar: الحطيئة
  en: al-Hutay'a
  translit: al-Ḥuṭayʼah
died: about 45
prominence: 3
regions:
  - arabia
aliases:
  full:
    - جرول بن أوس
  nisba:
    - العبسي
ids:
  openiti: 0045JarwalIbnAwsHutaya
review:
  status: model-labelled
