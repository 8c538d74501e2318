id: muhammad-ibn-muhammad-al-ala-al-bukhari
name:
  ar: محمد بن محمد العلاء البخاري
  en: Muhammad ibn Muhammad al-Ala al-Bukhari
  translit: Muḥammad ibn Muḥammad al-ʻAlāʼ al-Bukhārī
born: 779
died: 841
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - egypt
  - syria
aliases:
  known-as:
    - علاء الدين البخاري
  full:
    - محمد بن محمد بن محمد
  laqab:
    - علاء الدين
sources:
  - work: kahhala
    at: 11/294
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/191
    for:
      - name
      - born
      - died
review:
  status: model-labelled
