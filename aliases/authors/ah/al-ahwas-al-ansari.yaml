id: al-ahwas-al-ansari
name:
  ar: الأحوص الأنصاري
  en: al-Ahwas al-Ansari
  translit: al-Aḥwaṣ al-Anṣārī
died: 105
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن محمد بن عبد الله بن عاصم
ids:
  openiti: 0105AhwasAnsari
sources:
  - work: openiti
    at: 0105AhwasAnsari
    for:
      - name
      - died
review:
  status: model-labelled
