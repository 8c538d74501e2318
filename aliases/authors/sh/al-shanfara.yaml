id: al-shanfara
name:
  ar: الشنفرى
  en: al-Shanfara
  translit: al-Shanfará
died: about 70 BH
prominence: 3
fields:
  - poet
regions:
  - arabia
aliases:
  nisba:
    - الأزدي
note: The sources disagree on his given name.
sources:
  - work: kahhala
    at: 8/11
    for:
      - name
      - died
  - work: hadiyya
    at: 1/246
    for:
      - name
review:
  status: model-labelled
