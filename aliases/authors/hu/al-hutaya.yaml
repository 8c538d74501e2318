id: al-hutaya
name:
  ar: الحطيئة
  en: al-Hutay'a
  translit: al-Ḥuṭayʼah
died: about 45
prominence: 3
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - جرول بن أوس
  nisba:
    - العبسي
ids:
  openiti: 0045JarwalIbnAwsHutaya
sources:
  - work: kahhala
    at: 3/129
    for:
      - name
      - died
  - work: hadiyya
    at: 1/251
    for:
      - name
    says:
      died: about 18
review:
  status: model-labelled
