id: ibn-abdun-al-ruayni
name:
  ar: ابن عبدون الرعيني
  en: Ibn Abdun al-Ru'ayni
  translit: Ibn ʻAbdūn al-Ruʻaynī
died: 299
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن عبد الله بن عبدون
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 10/225
    for:
      - name
      - died
  - work: hadiyya
    at: 2/23
    for:
      - name
      - died
review:
  status: model-labelled
