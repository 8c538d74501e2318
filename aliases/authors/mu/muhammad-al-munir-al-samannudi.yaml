id: muhammad-al-munir-al-samannudi
name:
  ar: محمد المنير السمنودي
  en: Muhammad al-Munir al-Samannudi
  translit: Muḥammad al-Munīr al-Samannūdī
born: 1099
died: 1199
prominence: 2
school: shafii
fields:
  - reciter
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن الحسن بن محمد
  nisba:
    - الخلوتي
sources:
  - work: kahhala
    at: 9/211
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/344
    for:
      - name
      - born
      - died
review:
  status: model-labelled
