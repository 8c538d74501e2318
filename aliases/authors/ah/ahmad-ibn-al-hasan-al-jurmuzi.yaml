id: ahmad-ibn-al-hasan-al-jurmuzi
name:
  ar: أحمد بن الحسن الجرموزي
  en: Ahmad ibn al-Hasan al-Jurmuzi
born: 1075
died: 1115
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - yemen
aliases:
  full:
    - أحمد بن الحسن بن المطهر بن محمد بن أحمد
sources:
  - work: kahhala
    at: 1/197
    for:
      - name
      - born
      - died
review:
  status: model-labelled
